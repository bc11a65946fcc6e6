<?xml version="1.0" encoding="UTF-8"?>
<r:map xmlns="http://www.opengis.net/gml" xmlns:g="http://www.opengis.net/gml" xmlns:r="urn:roborescue:map:gml" xmlns:x="http://www.w3.org/1999/xlink">
<r:nodelist>
<Node g:id="502"><pointProperty><Point><coordinates>0.0,0.0</coordinates></Point></pointProperty></Node>
<Node g:id="503"><pointProperty><Point><coordinates>66.42,27.21</coordinates></Point></pointProperty></Node>
<Node g:id="504"><pointProperty><Point><coordinates>66.7,33.15</coordinates></Point></pointProperty></Node>
<Node g:id="505"><pointProperty><Point><coordinates>65.77,34.19</coordinates></Point></pointProperty></Node>
<Node g:id="506"><pointProperty><Point><coordinates>59.59,34.64</coordinates></Point></pointProperty></Node>
<Node g:id="507"><pointProperty><Point><coordinates>59.08,27.55</coordinates></Point></pointProperty></Node>
<Node g:id="513"><pointProperty><Point><coordinates>60.51,76.09</coordinates></Point></pointProperty></Node>
<Node g:id="514"><pointProperty><Point><coordinates>60.73,64.29</coordinates></Point></pointProperty></Node>
<Node g:id="515"><pointProperty><Point><coordinates>61.66,63.31</coordinates></Point></pointProperty></Node>
<Node g:id="516"><pointProperty><Point><coordinates>67.83,62.87</coordinates></Point></pointProperty></Node>
<Node g:id="517"><pointProperty><Point><coordinates>70.04,64.59</coordinates></Point></pointProperty></Node>
<Node g:id="518"><pointProperty><Point><coordinates>69.5,76.37</coordinates></Point></pointProperty></Node>
<Node g:id="519"><pointProperty><Point><coordinates>68.53,77.32</coordinates></Point></pointProperty></Node>
<Node g:id="520"><pointProperty><Point><coordinates>62.34,77.47</coordinates></Point></pointProperty></Node>
<Node g:id="529"><pointProperty><Point><coordinates>62.63,89.78</coordinates></Point></pointProperty></Node>
<Node g:id="530"><pointProperty><Point><coordinates>68.82,89.63</coordinates></Point></pointProperty></Node>
<Node g:id="531"><pointProperty><Point><coordinates>69.83,91.2</coordinates></Point></pointProperty></Node>
<Node g:id="532"><pointProperty><Point><coordinates>68.81,96.37</coordinates></Point></pointProperty></Node>
<Node g:id="533"><pointProperty><Point><coordinates>62.22,96.13</coordinates></Point></pointProperty></Node>
<Node g:id="534"><pointProperty><Point><coordinates>61.66,90.89</coordinates></Point></pointProperty></Node>
<Node g:id="541"><pointProperty><Point><coordinates>54.58,138.35</coordinates></Point></pointProperty></Node>
<Node g:id="542"><pointProperty><Point><coordinates>54.8,133.08</coordinates></Point></pointProperty></Node>
<Node g:id="543"><pointProperty><Point><coordinates>63.61,133.83</coordinates></Point></pointProperty></Node>
<Node g:id="544"><pointProperty><Point><coordinates>62.88,139.05</coordinates></Point></pointProperty></Node>
<Node g:id="545"><pointProperty><Point><coordinates>61.22,141.12</coordinates></Point></pointProperty></Node>
<Node g:id="546"><pointProperty><Point><coordinates>55.29,139.35</coordinates></Point></pointProperty></Node>
<Node g:id="553"><pointProperty><Point><coordinates>90.86,25.11</coordinates></Point></pointProperty></Node>
<Node g:id="554"><pointProperty><Point><coordinates>100.68,21.33</coordinates></Point></pointProperty></Node>
<Node g:id="555"><pointProperty><Point><coordinates>105.01,26.41</coordinates></Point></pointProperty></Node>
<Node g:id="556"><pointProperty><Point><coordinates>104.44,32.34</coordinates></Point></pointProperty></Node>
<Node g:id="557"><pointProperty><Point><coordinates>103.52,33.24</coordinates></Point></pointProperty></Node>
<Node g:id="558"><pointProperty><Point><coordinates>93.02,34.06</coordinates></Point></pointProperty></Node>
<Node g:id="559"><pointProperty><Point><coordinates>90.49,32.03</coordinates></Point></pointProperty></Node>
<Node g:id="560"><pointProperty><Point><coordinates>90.22,26.09</coordinates></Point></pointProperty></Node>
<Node g:id="569"><pointProperty><Point><coordinates>93.97,77.47</coordinates></Point></pointProperty></Node>
<Node g:id="570"><pointProperty><Point><coordinates>94.5,65.69</coordinates></Point></pointProperty></Node>
<Node g:id="571"><pointProperty><Point><coordinates>95.42,64.74000000000001</coordinates></Point></pointProperty></Node>
<Node g:id="572"><pointProperty><Point><coordinates>105.92,63.92</coordinates></Point></pointProperty></Node>
<Node g:id="573"><pointProperty><Point><coordinates>109.58,67.61</coordinates></Point></pointProperty></Node>
<Node g:id="574"><pointProperty><Point><coordinates>107.17,79.16</coordinates></Point></pointProperty></Node>
<Node g:id="575"><pointProperty><Point><coordinates>106.15,79.95</coordinates></Point></pointProperty></Node>
<Node g:id="576"><pointProperty><Point><coordinates>95.63,79.44</coordinates></Point></pointProperty></Node>
<Node g:id="585"><pointProperty><Point><coordinates>92.81,101.11</coordinates></Point></pointProperty></Node>
<Node g:id="586"><pointProperty><Point><coordinates>93.84,95.94</coordinates></Point></pointProperty></Node>
<Node g:id="587"><pointProperty><Point><coordinates>94.87,95.13</coordinates></Point></pointProperty></Node>
<Node g:id="588"><pointProperty><Point><coordinates>105.38,95.64</coordinates></Point></pointProperty></Node>
<Node g:id="589"><pointProperty><Point><coordinates>107.0,99.52</coordinates></Point></pointProperty></Node>
<Node g:id="590"><pointProperty><Point><coordinates>105.26,104.49</coordinates></Point></pointProperty></Node>
<Node g:id="591"><pointProperty><Point><coordinates>104.09,105.13</coordinates></Point></pointProperty></Node>
<Node g:id="592"><pointProperty><Point><coordinates>93.83,102.78</coordinates></Point></pointProperty></Node>
<Node g:id="601"><pointProperty><Point><coordinates>83.54,141.93</coordinates></Point></pointProperty></Node>
<Node g:id="602"><pointProperty><Point><coordinates>84.27,136.71</coordinates></Point></pointProperty></Node>
<Node g:id="603"><pointProperty><Point><coordinates>86.21,135.98</coordinates></Point></pointProperty></Node>
<Node g:id="604"><pointProperty><Point><coordinates>96.47,138.33</coordinates></Point></pointProperty></Node>
<Node g:id="605"><pointProperty><Point><coordinates>94.27,146.19</coordinates></Point></pointProperty></Node>
<Node g:id="606"><pointProperty><Point><coordinates>84.23,143.03</coordinates></Point></pointProperty></Node>
<Node g:id="613"><pointProperty><Point><coordinates>45.74,171.27</coordinates></Point></pointProperty></Node>
<Node g:id="614"><pointProperty><Point><coordinates>51.67,173.04</coordinates></Point></pointProperty></Node>
<Node g:id="615"><pointProperty><Point><coordinates>52.37,174.2</coordinates></Point></pointProperty></Node>
<Node g:id="616"><pointProperty><Point><coordinates>51.31,179.51</coordinates></Point></pointProperty></Node>
<Node g:id="617"><pointProperty><Point><coordinates>43.72,178.0</coordinates></Point></pointProperty></Node>
<Node g:id="623"><pointProperty><Point><coordinates>70.18,183.25</coordinates></Point></pointProperty></Node>
<Node g:id="624"><pointProperty><Point><coordinates>71.23,177.94</coordinates></Point></pointProperty></Node>
<Node g:id="625"><pointProperty><Point><coordinates>73.63,176.63</coordinates></Point></pointProperty></Node>
<Node g:id="626"><pointProperty><Point><coordinates>83.67,179.8</coordinates></Point></pointProperty></Node>
<Node g:id="627"><pointProperty><Point><coordinates>84.33,181.02</coordinates></Point></pointProperty></Node>
<Node g:id="628"><pointProperty><Point><coordinates>82.9,186.24</coordinates></Point></pointProperty></Node>
<Node g:id="629"><pointProperty><Point><coordinates>80.51,188.38</coordinates></Point></pointProperty></Node>
<Node g:id="630"><pointProperty><Point><coordinates>70.78,184.37</coordinates></Point></pointProperty></Node>
<Node g:id="639"><pointProperty><Point><coordinates>139.7,35.77</coordinates></Point></pointProperty></Node>
<Node g:id="640"><pointProperty><Point><coordinates>140.28,29.85</coordinates></Point></pointProperty></Node>
<Node g:id="641"><pointProperty><Point><coordinates>141.11,28.96</coordinates></Point></pointProperty></Node>
<Node g:id="642"><pointProperty><Point><coordinates>146.07,28.12</coordinates></Point></pointProperty></Node>
<Node g:id="643"><pointProperty><Point><coordinates>146.85,37.05</coordinates></Point></pointProperty></Node>
<Node g:id="644"><pointProperty><Point><coordinates>141.82,36.98</coordinates></Point></pointProperty></Node>
<Node g:id="651"><pointProperty><Point><coordinates>137.88,85.56</coordinates></Point></pointProperty></Node>
<Node g:id="652"><pointProperty><Point><coordinates>140.29,74.01</coordinates></Point></pointProperty></Node>
<Node g:id="653"><pointProperty><Point><coordinates>141.28,73.22</coordinates></Point></pointProperty></Node>
<Node g:id="654"><pointProperty><Point><coordinates>146.32,73.29</coordinates></Point></pointProperty></Node>
<Node g:id="655"><pointProperty><Point><coordinates>147.83,75.52</coordinates></Point></pointProperty></Node>
<Node g:id="656"><pointProperty><Point><coordinates>145.65,87.12</coordinates></Point></pointProperty></Node>
<Node g:id="657"><pointProperty><Point><coordinates>144.33,88.2</coordinates></Point></pointProperty></Node>
<Node g:id="658"><pointProperty><Point><coordinates>139.46,86.91</coordinates></Point></pointProperty></Node>
<Node g:id="667"><pointProperty><Point><coordinates>130.98000000000002,113.51</coordinates></Point></pointProperty></Node>
<Node g:id="668"><pointProperty><Point><coordinates>132.72,108.54</coordinates></Point></pointProperty></Node>
<Node g:id="669"><pointProperty><Point><coordinates>133.92,107.9</coordinates></Point></pointProperty></Node>
<Node g:id="670"><pointProperty><Point><coordinates>138.79,109.19</coordinates></Point></pointProperty></Node>
<Node g:id="671"><pointProperty><Point><coordinates>139.5,110.68</coordinates></Point></pointProperty></Node>
<Node g:id="672"><pointProperty><Point><coordinates>138.08,115.75</coordinates></Point></pointProperty></Node>
<Node g:id="673"><pointProperty><Point><coordinates>136.85,116.45</coordinates></Point></pointProperty></Node>
<Node g:id="674"><pointProperty><Point><coordinates>131.99,115.13</coordinates></Point></pointProperty></Node>
<Node g:id="683"><pointProperty><Point><coordinates>121.76,152.78</coordinates></Point></pointProperty></Node>
<Node g:id="684"><pointProperty><Point><coordinates>126.62,154.1</coordinates></Point></pointProperty></Node>
<Node g:id="685"><pointProperty><Point><coordinates>127.32,155.35</coordinates></Point></pointProperty></Node>
<Node g:id="686"><pointProperty><Point><coordinates>125.86,160.41</coordinates></Point></pointProperty></Node>
<Node g:id="687"><pointProperty><Point><coordinates>124.58,161.08</coordinates></Point></pointProperty></Node>
<Node g:id="688"><pointProperty><Point><coordinates>119.77,159.58</coordinates></Point></pointProperty></Node>
<Node g:id="695"><pointProperty><Point><coordinates>108.23,193.19</coordinates></Point></pointProperty></Node>
<Node g:id="696"><pointProperty><Point><coordinates>109.67,187.97</coordinates></Point></pointProperty></Node>
<Node g:id="697"><pointProperty><Point><coordinates>111.08,187.32</coordinates></Point></pointProperty></Node>
<Node g:id="698"><pointProperty><Point><coordinates>115.88,188.83</coordinates></Point></pointProperty></Node>
<Node g:id="699"><pointProperty><Point><coordinates>116.92,190.44</coordinates></Point></pointProperty></Node>
<Node g:id="700"><pointProperty><Point><coordinates>114.9,195.45</coordinates></Point></pointProperty></Node>
<Node g:id="701"><pointProperty><Point><coordinates>113.69,196.04</coordinates></Point></pointProperty></Node>
<Node g:id="702"><pointProperty><Point><coordinates>108.86,194.61</coordinates></Point></pointProperty></Node>
<Node g:id="711"><pointProperty><Point><coordinates>178.07,40.6</coordinates></Point></pointProperty></Node>
<Node g:id="712"><pointProperty><Point><coordinates>183.35,40.77</coordinates></Point></pointProperty></Node>
<Node g:id="713"><pointProperty><Point><coordinates>184.42,41.9</coordinates></Point></pointProperty></Node>
<Node g:id="714"><pointProperty><Point><coordinates>183.74,47.81</coordinates></Point></pointProperty></Node>
<Node g:id="715"><pointProperty><Point><coordinates>182.59,48.68</coordinates></Point></pointProperty></Node>
<Node g:id="716"><pointProperty><Point><coordinates>177.37,47.86</coordinates></Point></pointProperty></Node>
<Node g:id="723"><pointProperty><Point><coordinates>169.01,91.5</coordinates></Point></pointProperty></Node>
<Node g:id="724"><pointProperty><Point><coordinates>171.19,79.91</coordinates></Point></pointProperty></Node>
<Node g:id="725"><pointProperty><Point><coordinates>172.42,79.12</coordinates></Point></pointProperty></Node>
<Node g:id="726"><pointProperty><Point><coordinates>177.64,79.95</coordinates></Point></pointProperty></Node>
<Node g:id="727"><pointProperty><Point><coordinates>180.31,82.59</coordinates></Point></pointProperty></Node>
<Node g:id="728"><pointProperty><Point><coordinates>176.0,93.57</coordinates></Point></pointProperty></Node>
<Node g:id="729"><pointProperty><Point><coordinates>174.84,94.18</coordinates></Point></pointProperty></Node>
<Node g:id="730"><pointProperty><Point><coordinates>169.69,92.98</coordinates></Point></pointProperty></Node>
<Node g:id="739"><pointProperty><Point><coordinates>161.56,122.33</coordinates></Point></pointProperty></Node>
<Node g:id="740"><pointProperty><Point><coordinates>162.98,117.25</coordinates></Point></pointProperty></Node>
<Node g:id="741"><pointProperty><Point><coordinates>164.17,116.55</coordinates></Point></pointProperty></Node>
<Node g:id="742"><pointProperty><Point><coordinates>169.32,117.76</coordinates></Point></pointProperty></Node>
<Node g:id="743"><pointProperty><Point><coordinates>170.06,118.96</coordinates></Point></pointProperty></Node>
<Node g:id="744"><pointProperty><Point><coordinates>169.01,124.13</coordinates></Point></pointProperty></Node>
<Node g:id="751"><pointProperty><Point><coordinates>148.0,166.78</coordinates></Point></pointProperty></Node>
<Node g:id="752"><pointProperty><Point><coordinates>149.46,161.71</coordinates></Point></pointProperty></Node>
<Node g:id="753"><pointProperty><Point><coordinates>156.14,163.36</coordinates></Point></pointProperty></Node>
<Node g:id="754"><pointProperty><Point><coordinates>155.09,168.53</coordinates></Point></pointProperty></Node>
<Node g:id="755"><pointProperty><Point><coordinates>153.69,169.63</coordinates></Point></pointProperty></Node>
<Node g:id="756"><pointProperty><Point><coordinates>148.66,168.0</coordinates></Point></pointProperty></Node>
<Node g:id="763"><pointProperty><Point><coordinates>135.63,203.82</coordinates></Point></pointProperty></Node>
<Node g:id="764"><pointProperty><Point><coordinates>137.65,198.8</coordinates></Point></pointProperty></Node>
<Node g:id="765"><pointProperty><Point><coordinates>139.04,197.73</coordinates></Point></pointProperty></Node>
<Node g:id="766"><pointProperty><Point><coordinates>144.08,199.36</coordinates></Point></pointProperty></Node>
<Node g:id="767"><pointProperty><Point><coordinates>144.76,200.39</coordinates></Point></pointProperty></Node>
<Node g:id="768"><pointProperty><Point><coordinates>144.35,205.78</coordinates></Point></pointProperty></Node>
<Node g:id="769"><pointProperty><Point><coordinates>142.14,206.61</coordinates></Point></pointProperty></Node>
<Node g:id="770"><pointProperty><Point><coordinates>136.95,205.6</coordinates></Point></pointProperty></Node>
<Node g:id="779"><pointProperty><Point><coordinates>217.78,51.71</coordinates></Point></pointProperty></Node>
<Node g:id="780"><pointProperty><Point><coordinates>218.46,45.8</coordinates></Point></pointProperty></Node>
<Node g:id="781"><pointProperty><Point><coordinates>219.56,44.92</coordinates></Point></pointProperty></Node>
<Node g:id="782"><pointProperty><Point><coordinates>224.25,45.43</coordinates></Point></pointProperty></Node>
<Node g:id="783"><pointProperty><Point><coordinates>225.11,46.75</coordinates></Point></pointProperty></Node>
<Node g:id="784"><pointProperty><Point><coordinates>224.11,52.61</coordinates></Point></pointProperty></Node>
<Node g:id="791"><pointProperty><Point><coordinates>207.95,106.12</coordinates></Point></pointProperty></Node>
<Node g:id="792"><pointProperty><Point><coordinates>212.26,95.14</coordinates></Point></pointProperty></Node>
<Node g:id="793"><pointProperty><Point><coordinates>214.94,95.91</coordinates></Point></pointProperty></Node>
<Node g:id="794"><pointProperty><Point><coordinates>214.46,107.7</coordinates></Point></pointProperty></Node>
<Node g:id="795"><pointProperty><Point><coordinates>213.06,108.89</coordinates></Point></pointProperty></Node>
<Node g:id="796"><pointProperty><Point><coordinates>208.57,107.44</coordinates></Point></pointProperty></Node>
<Node g:id="803"><pointProperty><Point><coordinates>200.32,130.48000000000002</coordinates></Point></pointProperty></Node>
<Node g:id="804"><pointProperty><Point><coordinates>201.37,125.32</coordinates></Point></pointProperty></Node>
<Node g:id="805"><pointProperty><Point><coordinates>203.01,124.64</coordinates></Point></pointProperty></Node>
<Node g:id="806"><pointProperty><Point><coordinates>207.5,126.09</coordinates></Point></pointProperty></Node>
<Node g:id="807"><pointProperty><Point><coordinates>205.66,132.75</coordinates></Point></pointProperty></Node>
<Node g:id="808"><pointProperty><Point><coordinates>201.07,131.66</coordinates></Point></pointProperty></Node>
<Node g:id="815"><pointProperty><Point><coordinates>189.78,175.62</coordinates></Point></pointProperty></Node>
<Node g:id="816"><pointProperty><Point><coordinates>190.83,170.45</coordinates></Point></pointProperty></Node>
<Node g:id="817"><pointProperty><Point><coordinates>192.16,169.18</coordinates></Point></pointProperty></Node>
<Node g:id="818"><pointProperty><Point><coordinates>196.76,170.26</coordinates></Point></pointProperty></Node>
<Node g:id="819"><pointProperty><Point><coordinates>197.52,171.3</coordinates></Point></pointProperty></Node>
<Node g:id="820"><pointProperty><Point><coordinates>197.19,176.56</coordinates></Point></pointProperty></Node>
<Node g:id="827"><pointProperty><Point><coordinates>182.11,208.71</coordinates></Point></pointProperty></Node>
<Node g:id="828"><pointProperty><Point><coordinates>182.53,203.31</coordinates></Point></pointProperty></Node>
<Node g:id="829"><pointProperty><Point><coordinates>188.71,203.5</coordinates></Point></pointProperty></Node>
<Node g:id="830"><pointProperty><Point><coordinates>188.83,208.91</coordinates></Point></pointProperty></Node>
<Node g:id="831"><pointProperty><Point><coordinates>187.72,210.21</coordinates></Point></pointProperty></Node>
<Node g:id="832"><pointProperty><Point><coordinates>183.02,209.78</coordinates></Point></pointProperty></Node>
<Node g:id="839"><pointProperty><Point><coordinates>258.61,58.49</coordinates></Point></pointProperty></Node>
<Node g:id="840"><pointProperty><Point><coordinates>259.61,52.63</coordinates></Point></pointProperty></Node>
<Node g:id="841"><pointProperty><Point><coordinates>272.42,54.82</coordinates></Point></pointProperty></Node>
<Node g:id="842"><pointProperty><Point><coordinates>270.5,62.44</coordinates></Point></pointProperty></Node>
<Node g:id="843"><pointProperty><Point><coordinates>259.35,59.63</coordinates></Point></pointProperty></Node>
<Node g:id="849"><pointProperty><Point><coordinates>246.72,109.03</coordinates></Point></pointProperty></Node>
<Node g:id="850"><pointProperty><Point><coordinates>247.2,97.24</coordinates></Point></pointProperty></Node>
<Node g:id="851"><pointProperty><Point><coordinates>250.53,94.7</coordinates></Point></pointProperty></Node>
<Node g:id="852"><pointProperty><Point><coordinates>261.68,97.51</coordinates></Point></pointProperty></Node>
<Node g:id="853"><pointProperty><Point><coordinates>262.43,98.62</coordinates></Point></pointProperty></Node>
<Node g:id="854"><pointProperty><Point><coordinates>260.8,110.3</coordinates></Point></pointProperty></Node>
<Node g:id="855"><pointProperty><Point><coordinates>258.99,111.56</coordinates></Point></pointProperty></Node>
<Node g:id="856"><pointProperty><Point><coordinates>247.58,110.06</coordinates></Point></pointProperty></Node>
<Node g:id="865"><pointProperty><Point><coordinates>244.86,130.67000000000002</coordinates></Point></pointProperty></Node>
<Node g:id="866"><pointProperty><Point><coordinates>256.26,132.18</coordinates></Point></pointProperty></Node>
<Node g:id="867"><pointProperty><Point><coordinates>257.12,132.99</coordinates></Point></pointProperty></Node>
<Node g:id="868"><pointProperty><Point><coordinates>258.06,138.18</coordinates></Point></pointProperty></Node>
<Node g:id="869"><pointProperty><Point><coordinates>255.15,139.64</coordinates></Point></pointProperty></Node>
<Node g:id="870"><pointProperty><Point><coordinates>243.89,137.3</coordinates></Point></pointProperty></Node>
<Node g:id="877"><pointProperty><Point><coordinates>233.97,178.86</coordinates></Point></pointProperty></Node>
<Node g:id="878"><pointProperty><Point><coordinates>234.3,173.6</coordinates></Point></pointProperty></Node>
<Node g:id="879"><pointProperty><Point><coordinates>237.11,169.87</coordinates></Point></pointProperty></Node>
<Node g:id="880"><pointProperty><Point><coordinates>248.37,172.21</coordinates></Point></pointProperty></Node>
<Node g:id="881"><pointProperty><Point><coordinates>249.16,173.06</coordinates></Point></pointProperty></Node>
<Node g:id="882"><pointProperty><Point><coordinates>249.83,178.29</coordinates></Point></pointProperty></Node>
<Node g:id="883"><pointProperty><Point><coordinates>245.77,182.99</coordinates></Point></pointProperty></Node>
<Node g:id="884"><pointProperty><Point><coordinates>234.7,179.89</coordinates></Point></pointProperty></Node>
<Node g:id="893"><pointProperty><Point><coordinates>228.59,201.68</coordinates></Point></pointProperty></Node>
<Node g:id="894"><pointProperty><Point><coordinates>239.66,204.78</coordinates></Point></pointProperty></Node>
<Node g:id="895"><pointProperty><Point><coordinates>238.81,207.83</coordinates></Point></pointProperty></Node>
<Node g:id="896"><pointProperty><Point><coordinates>227.44,208.08</coordinates></Point></pointProperty></Node>
<Node g:id="897"><pointProperty><Point><coordinates>227.32,202.66</coordinates></Point></pointProperty></Node>
<Node g:id="903"><pointProperty><Point><coordinates>60.62,48.98</coordinates></Point></pointProperty></Node>
<Node g:id="904"><pointProperty><Point><coordinates>60.41,45.95</coordinates></Point></pointProperty></Node>
<Node g:id="905"><pointProperty><Point><coordinates>60.23,43.55</coordinates></Point></pointProperty></Node>
<Node g:id="906"><pointProperty><Point><coordinates>66.14,39.29</coordinates></Point></pointProperty></Node>
<Node g:id="907"><pointProperty><Point><coordinates>66.31,41.68</coordinates></Point></pointProperty></Node>
<Node g:id="908"><pointProperty><Point><coordinates>66.8,48.53</coordinates></Point></pointProperty></Node>
<Node g:id="918"><pointProperty><Point><coordinates>26.98,75.47</coordinates></Point></pointProperty></Node>
<Node g:id="919"><pointProperty><Point><coordinates>17.31,75.3</coordinates></Point></pointProperty></Node>
<Node g:id="920"><pointProperty><Point><coordinates>14.91,75.25</coordinates></Point></pointProperty></Node>
<Node g:id="921"><pointProperty><Point><coordinates>10.21,75.17</coordinates></Point></pointProperty></Node>
<Node g:id="922"><pointProperty><Point><coordinates>10.43,63.37</coordinates></Point></pointProperty></Node>
<Node g:id="923"><pointProperty><Point><coordinates>13.48,63.43</coordinates></Point></pointProperty></Node>
<Node g:id="924"><pointProperty><Point><coordinates>15.88,63.47</coordinates></Point></pointProperty></Node>
<Node g:id="925"><pointProperty><Point><coordinates>23.38,63.61</coordinates></Point></pointProperty></Node>
<Node g:id="926"><pointProperty><Point><coordinates>25.78,63.65</coordinates></Point></pointProperty></Node>
<Node g:id="927"><pointProperty><Point><coordinates>27.2,63.68</coordinates></Point></pointProperty></Node>
<Node g:id="938"><pointProperty><Point><coordinates>43.75,75.78</coordinates></Point></pointProperty></Node>
<Node g:id="939"><pointProperty><Point><coordinates>37.43,75.67</coordinates></Point></pointProperty></Node>
<Node g:id="940"><pointProperty><Point><coordinates>35.03,75.62</coordinates></Point></pointProperty></Node>
<Node g:id="941"><pointProperty><Point><coordinates>33.55,63.8</coordinates></Point></pointProperty></Node>
<Node g:id="942"><pointProperty><Point><coordinates>35.95,63.84</coordinates></Point></pointProperty></Node>
<Node g:id="943"><pointProperty><Point><coordinates>43.96,63.99</coordinates></Point></pointProperty></Node>
<Node g:id="951"><pointProperty><Point><coordinates>56.56,76.01</coordinates></Point></pointProperty></Node>
<Node g:id="952"><pointProperty><Point><coordinates>54.16,75.97</coordinates></Point></pointProperty></Node>
<Node g:id="953"><pointProperty><Point><coordinates>51.72,64.13000000000001</coordinates></Point></pointProperty></Node>
<Node g:id="954"><pointProperty><Point><coordinates>54.12,64.17</coordinates></Point></pointProperty></Node>
<Node g:id="963"><pointProperty><Point><coordinates>30.37,99.56</coordinates></Point></pointProperty></Node>
<Node g:id="964"><pointProperty><Point><coordinates>22.08,100.46</coordinates></Point></pointProperty></Node>
<Node g:id="965"><pointProperty><Point><coordinates>19.69,100.72</coordinates></Point></pointProperty></Node>
<Node g:id="966"><pointProperty><Point><coordinates>14.44,101.28</coordinates></Point></pointProperty></Node>
<Node g:id="967"><pointProperty><Point><coordinates>13.88,96.04</coordinates></Point></pointProperty></Node>
<Node g:id="968"><pointProperty><Point><coordinates>17.49,95.65</coordinates></Point></pointProperty></Node>
<Node g:id="969"><pointProperty><Point><coordinates>19.88,95.4</coordinates></Point></pointProperty></Node>
<Node g:id="970"><pointProperty><Point><coordinates>26.62,94.67</coordinates></Point></pointProperty></Node>
<Node g:id="971"><pointProperty><Point><coordinates>29.0,94.41</coordinates></Point></pointProperty></Node>
<Node g:id="972"><pointProperty><Point><coordinates>29.8,94.33</coordinates></Point></pointProperty></Node>
<Node g:id="983"><pointProperty><Point><coordinates>46.3,97.84</coordinates></Point></pointProperty></Node>
<Node g:id="984"><pointProperty><Point><coordinates>36.45,98.91</coordinates></Point></pointProperty></Node>
<Node g:id="985"><pointProperty><Point><coordinates>34.06,99.17</coordinates></Point></pointProperty></Node>
<Node g:id="986"><pointProperty><Point><coordinates>35.65,93.69</coordinates></Point></pointProperty></Node>
<Node g:id="987"><pointProperty><Point><coordinates>38.03,93.44</coordinates></Point></pointProperty></Node>
<Node g:id="988"><pointProperty><Point><coordinates>45.73,92.61</coordinates></Point></pointProperty></Node>
<Node g:id="996"><pointProperty><Point><coordinates>52.86,97.14</coordinates></Point></pointProperty></Node>
<Node g:id="997"><pointProperty><Point><coordinates>50.48,97.39</coordinates></Point></pointProperty></Node>
<Node g:id="998"><pointProperty><Point><coordinates>46.56,92.52</coordinates></Point></pointProperty></Node>
<Node g:id="999"><pointProperty><Point><coordinates>48.95,92.26</coordinates></Point></pointProperty></Node>
<Node g:id="1000"><pointProperty><Point><coordinates>54.05,91.71</coordinates></Point></pointProperty></Node>
<Node g:id="1001"><pointProperty><Point><coordinates>56.44,91.45</coordinates></Point></pointProperty></Node>
<Node g:id="1010"><pointProperty><Point><coordinates>24.61,137.09</coordinates></Point></pointProperty></Node>
<Node g:id="1011"><pointProperty><Point><coordinates>23.58,137.04</coordinates></Point></pointProperty></Node>
<Node g:id="1012"><pointProperty><Point><coordinates>21.18,136.94</coordinates></Point></pointProperty></Node>
<Node g:id="1013"><pointProperty><Point><coordinates>14.14,136.65</coordinates></Point></pointProperty></Node>
<Node g:id="1014"><pointProperty><Point><coordinates>11.74,136.54</coordinates></Point></pointProperty></Node>
<Node g:id="1015"><pointProperty><Point><coordinates>9.62,136.45</coordinates></Point></pointProperty></Node>
<Node g:id="1016"><pointProperty><Point><coordinates>9.84,131.19</coordinates></Point></pointProperty></Node>
<Node g:id="1017"><pointProperty><Point><coordinates>18.21,131.54</coordinates></Point></pointProperty></Node>
<Node g:id="1018"><pointProperty><Point><coordinates>20.6,131.64</coordinates></Point></pointProperty></Node>
<Node g:id="1019"><pointProperty><Point><coordinates>24.83,131.82</coordinates></Point></pointProperty></Node>
<Node g:id="1030"><pointProperty><Point><coordinates>39.59,137.72</coordinates></Point></pointProperty></Node>
<Node g:id="1031"><pointProperty><Point><coordinates>31.47,132.1</coordinates></Point></pointProperty></Node>
<Node g:id="1032"><pointProperty><Point><coordinates>33.87,132.2</coordinates></Point></pointProperty></Node>
<Node g:id="1033"><pointProperty><Point><coordinates>39.81,132.45</coordinates></Point></pointProperty></Node>
<Node g:id="1039"><pointProperty><Point><coordinates>48.38,138.09</coordinates></Point></pointProperty></Node>
<Node g:id="1040"><pointProperty><Point><coordinates>45.98,137.99</coordinates></Point></pointProperty></Node>
<Node g:id="1041"><pointProperty><Point><coordinates>49.79,132.87</coordinates></Point></pointProperty></Node>
<Node g:id="1042"><pointProperty><Point><coordinates>52.18,132.97</coordinates></Point></pointProperty></Node>
<Node g:id="1049"><pointProperty><Point><coordinates>50.51,155.31</coordinates></Point></pointProperty></Node>
<Node g:id="1050"><pointProperty><Point><coordinates>59.06,148.36</coordinates></Point></pointProperty></Node>
<Node g:id="1051"><pointProperty><Point><coordinates>58.37,150.66</coordinates></Point></pointProperty></Node>
<Node g:id="1052"><pointProperty><Point><coordinates>56.45,157.08</coordinates></Point></pointProperty></Node>
<Node g:id="1058"><pointProperty><Point><coordinates>46.3,169.41</coordinates></Point></pointProperty></Node>
<Node g:id="1059"><pointProperty><Point><coordinates>46.98,167.11</coordinates></Point></pointProperty></Node>
<Node g:id="1060"><pointProperty><Point><coordinates>49.07,160.13</coordinates></Point></pointProperty></Node>
<Node g:id="1061"><pointProperty><Point><coordinates>49.76,157.83</coordinates></Point></pointProperty></Node>
<Node g:id="1062"><pointProperty><Point><coordinates>56.12,158.18</coordinates></Point></pointProperty></Node>
<Node g:id="1063"><pointProperty><Point><coordinates>55.43,160.48</coordinates></Point></pointProperty></Node>
<Node g:id="1072"><pointProperty><Point><coordinates>86.75,14.45</coordinates></Point></pointProperty></Node>
<Node g:id="1073"><pointProperty><Point><coordinates>84.47,8.52</coordinates></Point></pointProperty></Node>
<Node g:id="1074"><pointProperty><Point><coordinates>83.61,6.28</coordinates></Point></pointProperty></Node>
<Node g:id="1075"><pointProperty><Point><coordinates>82.65,3.79</coordinates></Point></pointProperty></Node>
<Node g:id="1076"><pointProperty><Point><coordinates>92.48,0.0</coordinates></Point></pointProperty></Node>
<Node g:id="1077"><pointProperty><Point><coordinates>96.58,10.67</coordinates></Point></pointProperty></Node>
<Node g:id="1084"><pointProperty><Point><coordinates>97.39,12.76</coordinates></Point></pointProperty></Node>
<Node g:id="1085"><pointProperty><Point><coordinates>98.25,15.0</coordinates></Point></pointProperty></Node>
<Node g:id="1090"><pointProperty><Point><coordinates>78.6,32.59</coordinates></Point></pointProperty></Node>
<Node g:id="1091"><pointProperty><Point><coordinates>69.4,27.07</coordinates></Point></pointProperty></Node>
<Node g:id="1092"><pointProperty><Point><coordinates>71.8,26.95</coordinates></Point></pointProperty></Node>
<Node g:id="1093"><pointProperty><Point><coordinates>78.32,26.65</coordinates></Point></pointProperty></Node>
<Node g:id="1099"><pointProperty><Point><coordinates>80.27,26.56</coordinates></Point></pointProperty></Node>
<Node g:id="1100"><pointProperty><Point><coordinates>82.67,26.45</coordinates></Point></pointProperty></Node>
<Node g:id="1105"><pointProperty><Point><coordinates>94.22,49.4</coordinates></Point></pointProperty></Node>
<Node g:id="1106"><pointProperty><Point><coordinates>104.72,48.58</coordinates></Point></pointProperty></Node>
<Node g:id="1110"><pointProperty><Point><coordinates>94.93,58.36</coordinates></Point></pointProperty></Node>
<Node g:id="1111"><pointProperty><Point><coordinates>94.74,55.97</coordinates></Point></pointProperty></Node>
<Node g:id="1112"><pointProperty><Point><coordinates>105.37,56.86</coordinates></Point></pointProperty></Node>
<Node g:id="1113"><pointProperty><Point><coordinates>105.56,59.25</coordinates></Point></pointProperty></Node>
<Node g:id="1120"><pointProperty><Point><coordinates>81.74,76.92</coordinates></Point></pointProperty></Node>
<Node g:id="1121"><pointProperty><Point><coordinates>82.27,65.14</coordinates></Point></pointProperty></Node>
<Node g:id="1127"><pointProperty><Point><coordinates>95.29,86.45</coordinates></Point></pointProperty></Node>
<Node g:id="1128"><pointProperty><Point><coordinates>95.4,84.05</coordinates></Point></pointProperty></Node>
<Node g:id="1129"><pointProperty><Point><coordinates>105.77,87.78</coordinates></Point></pointProperty></Node>
<Node g:id="1130"><pointProperty><Point><coordinates>105.65,90.18</coordinates></Point></pointProperty></Node>
<Node g:id="1137"><pointProperty><Point><coordinates>80.81,98.74</coordinates></Point></pointProperty></Node>
<Node g:id="1138"><pointProperty><Point><coordinates>74.81,97.55</coordinates></Point></pointProperty></Node>
<Node g:id="1139"><pointProperty><Point><coordinates>72.45,97.09</coordinates></Point></pointProperty></Node>
<Node g:id="1140"><pointProperty><Point><coordinates>73.92,92.01</coordinates></Point></pointProperty></Node>
<Node g:id="1141"><pointProperty><Point><coordinates>76.27,92.47</coordinates></Point></pointProperty></Node>
<Node g:id="1142"><pointProperty><Point><coordinates>81.83,93.57</coordinates></Point></pointProperty></Node>
<Node g:id="1150"><pointProperty><Point><coordinates>84.19,99.4</coordinates></Point></pointProperty></Node>
<Node g:id="1151"><pointProperty><Point><coordinates>81.83,98.94</coordinates></Point></pointProperty></Node>
<Node g:id="1156"><pointProperty><Point><coordinates>90.02,119.38</coordinates></Point></pointProperty></Node>
<Node g:id="1157"><pointProperty><Point><coordinates>90.2,118.59</coordinates></Point></pointProperty></Node>
<Node g:id="1158"><pointProperty><Point><coordinates>90.73,116.25</coordinates></Point></pointProperty></Node>
<Node g:id="1159"><pointProperty><Point><coordinates>92.32,109.35</coordinates></Point></pointProperty></Node>
<Node g:id="1160"><pointProperty><Point><coordinates>92.86,107.01</coordinates></Point></pointProperty></Node>
<Node g:id="1161"><pointProperty><Point><coordinates>101.44,116.69</coordinates></Point></pointProperty></Node>
<Node g:id="1162"><pointProperty><Point><coordinates>100.9,119.03</coordinates></Point></pointProperty></Node>
<Node g:id="1163"><pointProperty><Point><coordinates>100.28,121.73</coordinates></Point></pointProperty></Node>
<Node g:id="1173"><pointProperty><Point><coordinates>87.88,128.70000000000002</coordinates></Point></pointProperty></Node>
<Node g:id="1174"><pointProperty><Point><coordinates>88.41,126.36</coordinates></Point></pointProperty></Node>
<Node g:id="1175"><pointProperty><Point><coordinates>99.64,124.52</coordinates></Point></pointProperty></Node>
<Node g:id="1176"><pointProperty><Point><coordinates>99.1,126.85</coordinates></Point></pointProperty></Node>
<Node g:id="1177"><pointProperty><Point><coordinates>97.24,134.96</coordinates></Point></pointProperty></Node>
<Node g:id="1178"><pointProperty><Point><coordinates>96.71,137.3</coordinates></Point></pointProperty></Node>
<Node g:id="1187"><pointProperty><Point><coordinates>71.34,140.23</coordinates></Point></pointProperty></Node>
<Node g:id="1188"><pointProperty><Point><coordinates>68.96,139.9</coordinates></Point></pointProperty></Node>
<Node g:id="1189"><pointProperty><Point><coordinates>66.27,134.2</coordinates></Point></pointProperty></Node>
<Node g:id="1190"><pointProperty><Point><coordinates>68.64,134.53</coordinates></Point></pointProperty></Node>
<Node g:id="1191"><pointProperty><Point><coordinates>72.82,135.11</coordinates></Point></pointProperty></Node>
<Node g:id="1192"><pointProperty><Point><coordinates>75.2,135.45</coordinates></Point></pointProperty></Node>
<Node g:id="1201"><pointProperty><Point><coordinates>78.93,159.83</coordinates></Point></pointProperty></Node>
<Node g:id="1202"><pointProperty><Point><coordinates>80.26,155.62</coordinates></Point></pointProperty></Node>
<Node g:id="1203"><pointProperty><Point><coordinates>80.98,153.33</coordinates></Point></pointProperty></Node>
<Node g:id="1204"><pointProperty><Point><coordinates>91.2,155.93</coordinates></Point></pointProperty></Node>
<Node g:id="1205"><pointProperty><Point><coordinates>90.48,158.22</coordinates></Point></pointProperty></Node>
<Node g:id="1206"><pointProperty><Point><coordinates>88.97,163.0</coordinates></Point></pointProperty></Node>
<Node g:id="1214"><pointProperty><Point><coordinates>76.77,166.66</coordinates></Point></pointProperty></Node>
<Node g:id="1215"><pointProperty><Point><coordinates>77.5,164.37</coordinates></Point></pointProperty></Node>
<Node g:id="1216"><pointProperty><Point><coordinates>88.26,165.26</coordinates></Point></pointProperty></Node>
<Node g:id="1217"><pointProperty><Point><coordinates>87.54,167.55</coordinates></Point></pointProperty></Node>
<Node g:id="1224"><pointProperty><Point><coordinates>59.8,181.19</coordinates></Point></pointProperty></Node>
<Node g:id="1225"><pointProperty><Point><coordinates>57.45,180.72</coordinates></Point></pointProperty></Node>
<Node g:id="1226"><pointProperty><Point><coordinates>62.03,176.12</coordinates></Point></pointProperty></Node>
<Node g:id="1227"><pointProperty><Point><coordinates>64.38000000000001,176.58</coordinates></Point></pointProperty></Node>
<Node g:id="1234"><pointProperty><Point><coordinates>62.84,203.62</coordinates></Point></pointProperty></Node>
<Node g:id="1235"><pointProperty><Point><coordinates>63.72,201.48</coordinates></Point></pointProperty></Node>
<Node g:id="1236"><pointProperty><Point><coordinates>64.64,199.26</coordinates></Point></pointProperty></Node>
<Node g:id="1237"><pointProperty><Point><coordinates>74.71,202.47</coordinates></Point></pointProperty></Node>
<Node g:id="1238"><pointProperty><Point><coordinates>73.79,204.69</coordinates></Point></pointProperty></Node>
<Node g:id="1239"><pointProperty><Point><coordinates>72.58,207.63</coordinates></Point></pointProperty></Node>
<Node g:id="1247"><pointProperty><Point><coordinates>54.9,222.87</coordinates></Point></pointProperty></Node>
<Node g:id="1248"><pointProperty><Point><coordinates>56.72,218.47</coordinates></Point></pointProperty></Node>
<Node g:id="1249"><pointProperty><Point><coordinates>57.63,216.25</coordinates></Point></pointProperty></Node>
<Node g:id="1250"><pointProperty><Point><coordinates>70.95,211.59</coordinates></Point></pointProperty></Node>
<Node g:id="1251"><pointProperty><Point><coordinates>70.03,213.81</coordinates></Point></pointProperty></Node>
<Node g:id="1252"><pointProperty><Point><coordinates>64.64,226.88</coordinates></Point></pointProperty></Node>
<Node g:id="1260"><pointProperty><Point><coordinates>139.17,17.55</coordinates></Point></pointProperty></Node>
<Node g:id="1261"><pointProperty><Point><coordinates>138.52,13.75</coordinates></Point></pointProperty></Node>
<Node g:id="1262"><pointProperty><Point><coordinates>138.12,11.38</coordinates></Point></pointProperty></Node>
<Node g:id="1263"><pointProperty><Point><coordinates>137.23,6.13</coordinates></Point></pointProperty></Node>
<Node g:id="1264"><pointProperty><Point><coordinates>142.19,5.29</coordinates></Point></pointProperty></Node>
<Node g:id="1265"><pointProperty><Point><coordinates>143.42,12.53</coordinates></Point></pointProperty></Node>
<Node g:id="1266"><pointProperty><Point><coordinates>143.83,14.9</coordinates></Point></pointProperty></Node>
<Node g:id="1267"><pointProperty><Point><coordinates>144.13,16.7</coordinates></Point></pointProperty></Node>
<Node g:id="1278"><pointProperty><Point><coordinates>122.07,34.05</coordinates></Point></pointProperty></Node>
<Node g:id="1279"><pointProperty><Point><coordinates>115.42,27.43</coordinates></Point></pointProperty></Node>
<Node g:id="1280"><pointProperty><Point><coordinates>117.81,27.66</coordinates></Point></pointProperty></Node>
<Node g:id="1281"><pointProperty><Point><coordinates>122.65,28.13</coordinates></Point></pointProperty></Node>
<Node g:id="1287"><pointProperty><Point><coordinates>135.92,35.4</coordinates></Point></pointProperty></Node>
<Node g:id="1288"><pointProperty><Point><coordinates>133.53,35.17</coordinates></Point></pointProperty></Node>
<Node g:id="1289"><pointProperty><Point><coordinates>129.33,28.78</coordinates></Point></pointProperty></Node>
<Node g:id="1290"><pointProperty><Point><coordinates>131.72,29.02</coordinates></Point></pointProperty></Node>
<Node g:id="1297"><pointProperty><Point><coordinates>141.55,55.1</coordinates></Point></pointProperty></Node>
<Node g:id="1298"><pointProperty><Point><coordinates>146.8,40.38</coordinates></Point></pointProperty></Node>
<Node g:id="1299"><pointProperty><Point><coordinates>146.77,42.77</coordinates></Point></pointProperty></Node>
<Node g:id="1300"><pointProperty><Point><coordinates>146.59,55.17</coordinates></Point></pointProperty></Node>
<Node g:id="1306"><pointProperty><Point><coordinates>141.38,66.75</coordinates></Point></pointProperty></Node>
<Node g:id="1307"><pointProperty><Point><coordinates>141.41,64.35000000000001</coordinates></Point></pointProperty></Node>
<Node g:id="1308"><pointProperty><Point><coordinates>146.56,56.84</coordinates></Point></pointProperty></Node>
<Node g:id="1309"><pointProperty><Point><coordinates>146.53,59.24</coordinates></Point></pointProperty></Node>
<Node g:id="1310"><pointProperty><Point><coordinates>146.43,65.82</coordinates></Point></pointProperty></Node>
<Node g:id="1311"><pointProperty><Point><coordinates>146.4,68.22</coordinates></Point></pointProperty></Node>
<Node g:id="1320"><pointProperty><Point><coordinates>122.53,82.36</coordinates></Point></pointProperty></Node>
<Node g:id="1321"><pointProperty><Point><coordinates>124.94,70.81</coordinates></Point></pointProperty></Node>
<Node g:id="1327"><pointProperty><Point><coordinates>137.29,95.16</coordinates></Point></pointProperty></Node>
<Node g:id="1328"><pointProperty><Point><coordinates>137.9,92.84</coordinates></Point></pointProperty></Node>
<Node g:id="1329"><pointProperty><Point><coordinates>143.36,91.89</coordinates></Point></pointProperty></Node>
<Node g:id="1330"><pointProperty><Point><coordinates>142.74,94.21</coordinates></Point></pointProperty></Node>
<Node g:id="1331"><pointProperty><Point><coordinates>140.72,101.9</coordinates></Point></pointProperty></Node>
<Node g:id="1332"><pointProperty><Point><coordinates>140.1,104.22</coordinates></Point></pointProperty></Node>
<Node g:id="1341"><pointProperty><Point><coordinates>118.12,109.0</coordinates></Point></pointProperty></Node>
<Node g:id="1342"><pointProperty><Point><coordinates>112.23,106.94</coordinates></Point></pointProperty></Node>
<Node g:id="1343"><pointProperty><Point><coordinates>109.97,106.14</coordinates></Point></pointProperty></Node>
<Node g:id="1344"><pointProperty><Point><coordinates>119.86,104.03</coordinates></Point></pointProperty></Node>
<Node g:id="1350"><pointProperty><Point><coordinates>128.11,112.5</coordinates></Point></pointProperty></Node>
<Node g:id="1351"><pointProperty><Point><coordinates>125.84,111.71</coordinates></Point></pointProperty></Node>
<Node g:id="1356"><pointProperty><Point><coordinates>126.88,133.95</coordinates></Point></pointProperty></Node>
<Node g:id="1357"><pointProperty><Point><coordinates>129.23000000000002,125.28</coordinates></Point></pointProperty></Node>
<Node g:id="1358"><pointProperty><Point><coordinates>129.86,122.96</coordinates></Point></pointProperty></Node>
<Node g:id="1359"><pointProperty><Point><coordinates>135.38,121.85</coordinates></Point></pointProperty></Node>
<Node g:id="1360"><pointProperty><Point><coordinates>134.75,124.16</coordinates></Point></pointProperty></Node>
<Node g:id="1361"><pointProperty><Point><coordinates>131.74,135.28</coordinates></Point></pointProperty></Node>
<Node g:id="1369"><pointProperty><Point><coordinates>122.9,148.6</coordinates></Point></pointProperty></Node>
<Node g:id="1370"><pointProperty><Point><coordinates>123.53,146.29</coordinates></Point></pointProperty></Node>
<Node g:id="1371"><pointProperty><Point><coordinates>125.96,137.33</coordinates></Point></pointProperty></Node>
<Node g:id="1372"><pointProperty><Point><coordinates>126.59,135.01</coordinates></Point></pointProperty></Node>
<Node g:id="1373"><pointProperty><Point><coordinates>130.5,139.83</coordinates></Point></pointProperty></Node>
<Node g:id="1374"><pointProperty><Point><coordinates>129.87,142.15</coordinates></Point></pointProperty></Node>
<Node g:id="1383"><pointProperty><Point><coordinates>115.43,173.45</coordinates></Point></pointProperty></Node>
<Node g:id="1384"><pointProperty><Point><coordinates>118.24,164.49</coordinates></Point></pointProperty></Node>
<Node g:id="1385"><pointProperty><Point><coordinates>118.95,162.2</coordinates></Point></pointProperty></Node>
<Node g:id="1386"><pointProperty><Point><coordinates>120.23,174.96</coordinates></Point></pointProperty></Node>
<Node g:id="1392"><pointProperty><Point><coordinates>113.39,179.93</coordinates></Point></pointProperty></Node>
<Node g:id="1393"><pointProperty><Point><coordinates>114.11,177.64</coordinates></Point></pointProperty></Node>
<Node g:id="1398"><pointProperty><Point><coordinates>95.57,189.71</coordinates></Point></pointProperty></Node>
<Node g:id="1399"><pointProperty><Point><coordinates>92.65,188.91</coordinates></Point></pointProperty></Node>
<Node g:id="1400"><pointProperty><Point><coordinates>90.33,188.28</coordinates></Point></pointProperty></Node>
<Node g:id="1401"><pointProperty><Point><coordinates>87.82,181.98</coordinates></Point></pointProperty></Node>
<Node g:id="1402"><pointProperty><Point><coordinates>90.14,182.61</coordinates></Point></pointProperty></Node>
<Node g:id="1403"><pointProperty><Point><coordinates>97.0,184.49</coordinates></Point></pointProperty></Node>
<Node g:id="1413"><pointProperty><Point><coordinates>102.83,214.91</coordinates></Point></pointProperty></Node>
<Node g:id="1414"><pointProperty><Point><coordinates>104.81,208.23</coordinates></Point></pointProperty></Node>
<Node g:id="1415"><pointProperty><Point><coordinates>105.5,205.93</coordinates></Point></pointProperty></Node>
<Node g:id="1416"><pointProperty><Point><coordinates>112.28,200.78</coordinates></Point></pointProperty></Node>
<Node g:id="1417"><pointProperty><Point><coordinates>111.6,203.08</coordinates></Point></pointProperty></Node>
<Node g:id="1418"><pointProperty><Point><coordinates>109.39,210.51</coordinates></Point></pointProperty></Node>
<Node g:id="1419"><pointProperty><Point><coordinates>108.71,212.81</coordinates></Point></pointProperty></Node>
<Node g:id="1420"><pointProperty><Point><coordinates>107.66,216.34</coordinates></Point></pointProperty></Node>
<Node g:id="1430"><pointProperty><Point><coordinates>96.81,235.22</coordinates></Point></pointProperty></Node>
<Node g:id="1431"><pointProperty><Point><coordinates>99.09,227.52</coordinates></Point></pointProperty></Node>
<Node g:id="1432"><pointProperty><Point><coordinates>99.77,225.22</coordinates></Point></pointProperty></Node>
<Node g:id="1433"><pointProperty><Point><coordinates>105.35,224.12</coordinates></Point></pointProperty></Node>
<Node g:id="1434"><pointProperty><Point><coordinates>104.67,226.42</coordinates></Point></pointProperty></Node>
<Node g:id="1435"><pointProperty><Point><coordinates>103.26,231.16</coordinates></Point></pointProperty></Node>
<Node g:id="1436"><pointProperty><Point><coordinates>102.58,233.46</coordinates></Point></pointProperty></Node>
<Node g:id="1437"><pointProperty><Point><coordinates>101.63,236.65</coordinates></Point></pointProperty></Node>
<Node g:id="1447"><pointProperty><Point><coordinates>178.59,24.86</coordinates></Point></pointProperty></Node>
<Node g:id="1448"><pointProperty><Point><coordinates>179.11,9.12</coordinates></Point></pointProperty></Node>
<Node g:id="1449"><pointProperty><Point><coordinates>184.4,9.3</coordinates></Point></pointProperty></Node>
<Node g:id="1450"><pointProperty><Point><coordinates>184.33,11.41</coordinates></Point></pointProperty></Node>
<Node g:id="1451"><pointProperty><Point><coordinates>184.25,13.81</coordinates></Point></pointProperty></Node>
<Node g:id="1452"><pointProperty><Point><coordinates>184.0,21.2</coordinates></Point></pointProperty></Node>
<Node g:id="1453"><pointProperty><Point><coordinates>183.92,23.6</coordinates></Point></pointProperty></Node>
<Node g:id="1454"><pointProperty><Point><coordinates>183.87,25.04</coordinates></Point></pointProperty></Node>
<Node g:id="1463"><pointProperty><Point><coordinates>178.26,34.81</coordinates></Point></pointProperty></Node>
<Node g:id="1464"><pointProperty><Point><coordinates>178.34,32.410000000000004</coordinates></Point></pointProperty></Node>
<Node g:id="1469"><pointProperty><Point><coordinates>174.89,63.49</coordinates></Point></pointProperty></Node>
<Node g:id="1470"><pointProperty><Point><coordinates>175.68,58.52</coordinates></Point></pointProperty></Node>
<Node g:id="1471"><pointProperty><Point><coordinates>176.06,56.15</coordinates></Point></pointProperty></Node>
<Node g:id="1472"><pointProperty><Point><coordinates>180.12,64.32000000000001</coordinates></Point></pointProperty></Node>
<Node g:id="1478"><pointProperty><Point><coordinates>173.43,72.75</coordinates></Point></pointProperty></Node>
<Node g:id="1479"><pointProperty><Point><coordinates>173.8,70.38</coordinates></Point></pointProperty></Node>
<Node g:id="1484"><pointProperty><Point><coordinates>157.33,89.31</coordinates></Point></pointProperty></Node>
<Node g:id="1485"><pointProperty><Point><coordinates>156.05,89.07</coordinates></Point></pointProperty></Node>
<Node g:id="1486"><pointProperty><Point><coordinates>153.69,88.63</coordinates></Point></pointProperty></Node>
<Node g:id="1487"><pointProperty><Point><coordinates>155.83,77.03</coordinates></Point></pointProperty></Node>
<Node g:id="1488"><pointProperty><Point><coordinates>158.19,77.47</coordinates></Point></pointProperty></Node>
<Node g:id="1489"><pointProperty><Point><coordinates>159.51,77.72</coordinates></Point></pointProperty></Node>
<Node g:id="1499"><pointProperty><Point><coordinates>166.93,104.76</coordinates></Point></pointProperty></Node>
<Node g:id="1500"><pointProperty><Point><coordinates>168.55,97.85</coordinates></Point></pointProperty></Node>
<Node g:id="1501"><pointProperty><Point><coordinates>169.1,95.52</coordinates></Point></pointProperty></Node>
<Node g:id="1502"><pointProperty><Point><coordinates>172.08,105.97</coordinates></Point></pointProperty></Node>
<Node g:id="1508"><pointProperty><Point><coordinates>165.49,110.91</coordinates></Point></pointProperty></Node>
<Node g:id="1509"><pointProperty><Point><coordinates>166.04,108.57</coordinates></Point></pointProperty></Node>
<Node g:id="1514"><pointProperty><Point><coordinates>149.82,119.04</coordinates></Point></pointProperty></Node>
<Node g:id="1515"><pointProperty><Point><coordinates>148.1,118.56</coordinates></Point></pointProperty></Node>
<Node g:id="1516"><pointProperty><Point><coordinates>145.79,117.91</coordinates></Point></pointProperty></Node>
<Node g:id="1517"><pointProperty><Point><coordinates>148.0,113.06</coordinates></Point></pointProperty></Node>
<Node g:id="1518"><pointProperty><Point><coordinates>150.31,113.71</coordinates></Point></pointProperty></Node>
<Node g:id="1519"><pointProperty><Point><coordinates>151.24,113.97</coordinates></Point></pointProperty></Node>
<Node g:id="1527"><pointProperty><Point><coordinates>159.9,121.86</coordinates></Point></pointProperty></Node>
<Node g:id="1528"><pointProperty><Point><coordinates>157.59,121.21</coordinates></Point></pointProperty></Node>
<Node g:id="1533"><pointProperty><Point><coordinates>136.93,163.59</coordinates></Point></pointProperty></Node>
<Node g:id="1534"><pointProperty><Point><coordinates>132.47,156.83</coordinates></Point></pointProperty></Node>
<Node g:id="1535"><pointProperty><Point><coordinates>134.78,157.49</coordinates></Point></pointProperty></Node>
<Node g:id="1536"><pointProperty><Point><coordinates>138.39,158.53</coordinates></Point></pointProperty></Node>
<Node g:id="1542"><pointProperty><Point><coordinates>142.37,159.67</coordinates></Point></pointProperty></Node>
<Node g:id="1543"><pointProperty><Point><coordinates>144.68,160.33</coordinates></Point></pointProperty></Node>
<Node g:id="1548"><pointProperty><Point><coordinates>143.85,182.87</coordinates></Point></pointProperty></Node>
<Node g:id="1549"><pointProperty><Point><coordinates>151.47,176.49</coordinates></Point></pointProperty></Node>
<Node g:id="1550"><pointProperty><Point><coordinates>150.73,178.77</coordinates></Point></pointProperty></Node>
<Node g:id="1551"><pointProperty><Point><coordinates>148.88,184.49</coordinates></Point></pointProperty></Node>
<Node g:id="1557"><pointProperty><Point><coordinates>141.45,190.3</coordinates></Point></pointProperty></Node>
<Node g:id="1558"><pointProperty><Point><coordinates>142.18,188.02</coordinates></Point></pointProperty></Node>
<Node g:id="1563"><pointProperty><Point><coordinates>125.26,199.64</coordinates></Point></pointProperty></Node>
<Node g:id="1564"><pointProperty><Point><coordinates>127.29,194.62</coordinates></Point></pointProperty></Node>
<Node g:id="1568"><pointProperty><Point><coordinates>130.49,201.74</coordinates></Point></pointProperty></Node>
<Node g:id="1569"><pointProperty><Point><coordinates>128.26000000000002,200.85</coordinates></Point></pointProperty></Node>
<Node g:id="1574"><pointProperty><Point><coordinates>133.85,221.55</coordinates></Point></pointProperty></Node>
<Node g:id="1575"><pointProperty><Point><coordinates>141.27,211.1</coordinates></Point></pointProperty></Node>
<Node g:id="1576"><pointProperty><Point><coordinates>140.81,213.45</coordinates></Point></pointProperty></Node>
<Node g:id="1577"><pointProperty><Point><coordinates>139.04,222.56</coordinates></Point></pointProperty></Node>
<Node g:id="1583"><pointProperty><Point><coordinates>130.75,237.51</coordinates></Point></pointProperty></Node>
<Node g:id="1584"><pointProperty><Point><coordinates>131.06,235.94</coordinates></Point></pointProperty></Node>
<Node g:id="1585"><pointProperty><Point><coordinates>131.52,233.58</coordinates></Point></pointProperty></Node>
<Node g:id="1586"><pointProperty><Point><coordinates>133.01,225.91</coordinates></Point></pointProperty></Node>
<Node g:id="1587"><pointProperty><Point><coordinates>133.46,223.55</coordinates></Point></pointProperty></Node>
<Node g:id="1588"><pointProperty><Point><coordinates>138.03,227.77</coordinates></Point></pointProperty></Node>
<Node g:id="1589"><pointProperty><Point><coordinates>137.57,230.13</coordinates></Point></pointProperty></Node>
<Node g:id="1590"><pointProperty><Point><coordinates>135.94,238.52</coordinates></Point></pointProperty></Node>
<Node g:id="1600"><pointProperty><Point><coordinates>221.32,28.51</coordinates></Point></pointProperty></Node>
<Node g:id="1601"><pointProperty><Point><coordinates>221.53,26.54</coordinates></Point></pointProperty></Node>
<Node g:id="1602"><pointProperty><Point><coordinates>221.79,24.15</coordinates></Point></pointProperty></Node>
<Node g:id="1603"><pointProperty><Point><coordinates>222.54,17.11</coordinates></Point></pointProperty></Node>
<Node g:id="1604"><pointProperty><Point><coordinates>222.8,14.73</coordinates></Point></pointProperty></Node>
<Node g:id="1605"><pointProperty><Point><coordinates>223.08,12.1</coordinates></Point></pointProperty></Node>
<Node g:id="1606"><pointProperty><Point><coordinates>227.77,12.6</coordinates></Point></pointProperty></Node>
<Node g:id="1607"><pointProperty><Point><coordinates>227.42,15.89</coordinates></Point></pointProperty></Node>
<Node g:id="1608"><pointProperty><Point><coordinates>227.16,18.28</coordinates></Point></pointProperty></Node>
<Node g:id="1609"><pointProperty><Point><coordinates>226.01,29.01</coordinates></Point></pointProperty></Node>
<Node g:id="1620"><pointProperty><Point><coordinates>225.93,29.8</coordinates></Point></pointProperty></Node>
<Node g:id="1621"><pointProperty><Point><coordinates>225.67,32.18</coordinates></Point></pointProperty></Node>
<Node g:id="1626"><pointProperty><Point><coordinates>200.76,49.76</coordinates></Point></pointProperty></Node>
<Node g:id="1627"><pointProperty><Point><coordinates>197.71,49.41</coordinates></Point></pointProperty></Node>
<Node g:id="1628"><pointProperty><Point><coordinates>195.32,49.14</coordinates></Point></pointProperty></Node>
<Node g:id="1629"><pointProperty><Point><coordinates>192.68,42.85</coordinates></Point></pointProperty></Node>
<Node g:id="1630"><pointProperty><Point><coordinates>195.06,43.12</coordinates></Point></pointProperty></Node>
<Node g:id="1631"><pointProperty><Point><coordinates>201.44,43.85</coordinates></Point></pointProperty></Node>
<Node g:id="1639"><pointProperty><Point><coordinates>217.18,51.64</coordinates></Point></pointProperty></Node>
<Node g:id="1640"><pointProperty><Point><coordinates>214.8,51.37</coordinates></Point></pointProperty></Node>
<Node g:id="1641"><pointProperty><Point><coordinates>209.25,50.73</coordinates></Point></pointProperty></Node>
<Node g:id="1642"><pointProperty><Point><coordinates>206.87,50.46</coordinates></Point></pointProperty></Node>
<Node g:id="1643"><pointProperty><Point><coordinates>209.85,44.81</coordinates></Point></pointProperty></Node>
<Node g:id="1644"><pointProperty><Point><coordinates>212.24,45.09</coordinates></Point></pointProperty></Node>
<Node g:id="1653"><pointProperty><Point><coordinates>191.97,99.85</coordinates></Point></pointProperty></Node>
<Node g:id="1654"><pointProperty><Point><coordinates>183.86,96.66</coordinates></Point></pointProperty></Node>
<Node g:id="1655"><pointProperty><Point><coordinates>181.62,95.78</coordinates></Point></pointProperty></Node>
<Node g:id="1656"><pointProperty><Point><coordinates>196.29,88.87</coordinates></Point></pointProperty></Node>
<Node g:id="1662"><pointProperty><Point><coordinates>203.78,91.81</coordinates></Point></pointProperty></Node>
<Node g:id="1663"><pointProperty><Point><coordinates>206.01,92.69</coordinates></Point></pointProperty></Node>
<Node g:id="1668"><pointProperty><Point><coordinates>205.57,116.74</coordinates></Point></pointProperty></Node>
<Node g:id="1669"><pointProperty><Point><coordinates>206.3,114.45</coordinates></Point></pointProperty></Node>
<Node g:id="1670"><pointProperty><Point><coordinates>209.35,120.38</coordinates></Point></pointProperty></Node>
<Node g:id="1671"><pointProperty><Point><coordinates>208.61,122.67</coordinates></Point></pointProperty></Node>
<Node g:id="1678"><pointProperty><Point><coordinates>184.66,127.31</coordinates></Point></pointProperty></Node>
<Node g:id="1679"><pointProperty><Point><coordinates>181.53,126.67</coordinates></Point></pointProperty></Node>
<Node g:id="1680"><pointProperty><Point><coordinates>179.18,126.19</coordinates></Point></pointProperty></Node>
<Node g:id="1681"><pointProperty><Point><coordinates>173.23,124.98</coordinates></Point></pointProperty></Node>
<Node g:id="1682"><pointProperty><Point><coordinates>170.88,124.51</coordinates></Point></pointProperty></Node>
<Node g:id="1683"><pointProperty><Point><coordinates>185.71,122.14</coordinates></Point></pointProperty></Node>
<Node g:id="1691"><pointProperty><Point><coordinates>197.26,129.86</coordinates></Point></pointProperty></Node>
<Node g:id="1692"><pointProperty><Point><coordinates>194.9,129.39000000000001</coordinates></Point></pointProperty></Node>
<Node g:id="1697"><pointProperty><Point><coordinates>196.62,150.42</coordinates></Point></pointProperty></Node>
<Node g:id="1698"><pointProperty><Point><coordinates>197.46,146.84</coordinates></Point></pointProperty></Node>
<Node g:id="1699"><pointProperty><Point><coordinates>198.02,144.5</coordinates></Point></pointProperty></Node>
<Node g:id="1700"><pointProperty><Point><coordinates>204.55,137.42</coordinates></Point></pointProperty></Node>
<Node g:id="1701"><pointProperty><Point><coordinates>203.99,139.75</coordinates></Point></pointProperty></Node>
<Node g:id="1702"><pointProperty><Point><coordinates>202.14,147.56</coordinates></Point></pointProperty></Node>
<Node g:id="1703"><pointProperty><Point><coordinates>201.59,149.9</coordinates></Point></pointProperty></Node>
<Node g:id="1704"><pointProperty><Point><coordinates>201.21,151.5</coordinates></Point></pointProperty></Node>
<Node g:id="1714"><pointProperty><Point><coordinates>193.07,165.36</coordinates></Point></pointProperty></Node>
<Node g:id="1715"><pointProperty><Point><coordinates>193.62,163.02</coordinates></Point></pointProperty></Node>
<Node g:id="1716"><pointProperty><Point><coordinates>195.54,154.96</coordinates></Point></pointProperty></Node>
<Node g:id="1717"><pointProperty><Point><coordinates>196.09,152.62</coordinates></Point></pointProperty></Node>
<Node g:id="1724"><pointProperty><Point><coordinates>172.43,172.07</coordinates></Point></pointProperty></Node>
<Node g:id="1725"><pointProperty><Point><coordinates>161.41,164.44</coordinates></Point></pointProperty></Node>
<Node g:id="1726"><pointProperty><Point><coordinates>163.76,164.92</coordinates></Point></pointProperty></Node>
<Node g:id="1727"><pointProperty><Point><coordinates>169.99,166.19</coordinates></Point></pointProperty></Node>
<Node g:id="1728"><pointProperty><Point><coordinates>172.34,166.67</coordinates></Point></pointProperty></Node>
<Node g:id="1729"><pointProperty><Point><coordinates>173.49,166.91</coordinates></Point></pointProperty></Node>
<Node g:id="1737"><pointProperty><Point><coordinates>186.68,174.99</coordinates></Point></pointProperty></Node>
<Node g:id="1738"><pointProperty><Point><coordinates>184.33,174.5</coordinates></Point></pointProperty></Node>
<Node g:id="1739"><pointProperty><Point><coordinates>177.96,173.2</coordinates></Point></pointProperty></Node>
<Node g:id="1740"><pointProperty><Point><coordinates>175.6,172.72</coordinates></Point></pointProperty></Node>
<Node g:id="1741"><pointProperty><Point><coordinates>178.52,167.94</coordinates></Point></pointProperty></Node>
<Node g:id="1742"><pointProperty><Point><coordinates>180.87,168.42</coordinates></Point></pointProperty></Node>
<Node g:id="1751"><pointProperty><Point><coordinates>163.23,207.24</coordinates></Point></pointProperty></Node>
<Node g:id="1752"><pointProperty><Point><coordinates>157.8,206.82</coordinates></Point></pointProperty></Node>
<Node g:id="1753"><pointProperty><Point><coordinates>155.4,206.64</coordinates></Point></pointProperty></Node>
<Node g:id="1754"><pointProperty><Point><coordinates>150.48,200.83</coordinates></Point></pointProperty></Node>
<Node g:id="1755"><pointProperty><Point><coordinates>152.87,201.01</coordinates></Point></pointProperty></Node>
<Node g:id="1756"><pointProperty><Point><coordinates>163.65,201.85</coordinates></Point></pointProperty></Node>
<Node g:id="1764"><pointProperty><Point><coordinates>167.55,207.58</coordinates></Point></pointProperty></Node>
<Node g:id="1765"><pointProperty><Point><coordinates>165.16,207.39</coordinates></Point></pointProperty></Node>
<Node g:id="1766"><pointProperty><Point><coordinates>171.65,202.47</coordinates></Point></pointProperty></Node>
<Node g:id="1767"><pointProperty><Point><coordinates>174.05,202.65</coordinates></Point></pointProperty></Node>
<Node g:id="1768"><pointProperty><Point><coordinates>178.21,202.98</coordinates></Point></pointProperty></Node>
<Node g:id="1769"><pointProperty><Point><coordinates>180.61,203.16</coordinates></Point></pointProperty></Node>
<Node g:id="1778"><pointProperty><Point><coordinates>181.59,225.48</coordinates></Point></pointProperty></Node>
<Node g:id="1779"><pointProperty><Point><coordinates>182.12,219.64</coordinates></Point></pointProperty></Node>
<Node g:id="1780"><pointProperty><Point><coordinates>182.34,217.25</coordinates></Point></pointProperty></Node>
<Node g:id="1781"><pointProperty><Point><coordinates>186.29,225.91</coordinates></Point></pointProperty></Node>
<Node g:id="1787"><pointProperty><Point><coordinates>180.16,241.19</coordinates></Point></pointProperty></Node>
<Node g:id="1788"><pointProperty><Point><coordinates>180.62,236.11</coordinates></Point></pointProperty></Node>
<Node g:id="1789"><pointProperty><Point><coordinates>180.84,233.72</coordinates></Point></pointProperty></Node>
<Node g:id="1790"><pointProperty><Point><coordinates>185.73,232.06</coordinates></Point></pointProperty></Node>
<Node g:id="1791"><pointProperty><Point><coordinates>185.51,234.45</coordinates></Point></pointProperty></Node>
<Node g:id="1792"><pointProperty><Point><coordinates>184.86,241.61</coordinates></Point></pointProperty></Node>
<Node g:id="1800"><pointProperty><Point><coordinates>241.36,55.55</coordinates></Point></pointProperty></Node>
<Node g:id="1801"><pointProperty><Point><coordinates>237.23,54.85</coordinates></Point></pointProperty></Node>
<Node g:id="1802"><pointProperty><Point><coordinates>234.87,54.44</coordinates></Point></pointProperty></Node>
<Node g:id="1803"><pointProperty><Point><coordinates>228.94,53.43</coordinates></Point></pointProperty></Node>
<Node g:id="1804"><pointProperty><Point><coordinates>226.57,53.03</coordinates></Point></pointProperty></Node>
<Node g:id="1805"><pointProperty><Point><coordinates>228.59,47.34</coordinates></Point></pointProperty></Node>
<Node g:id="1806"><pointProperty><Point><coordinates>230.96,47.74</coordinates></Point></pointProperty></Node>
<Node g:id="1807"><pointProperty><Point><coordinates>242.36,49.69</coordinates></Point></pointProperty></Node>
<Node g:id="1817"><pointProperty><Point><coordinates>254.43,57.78</coordinates></Point></pointProperty></Node>
<Node g:id="1818"><pointProperty><Point><coordinates>252.07,57.38</coordinates></Point></pointProperty></Node>
<Node g:id="1819"><pointProperty><Point><coordinates>245.52,56.26</coordinates></Point></pointProperty></Node>
<Node g:id="1820"><pointProperty><Point><coordinates>243.15,55.86</coordinates></Point></pointProperty></Node>
<Node g:id="1821"><pointProperty><Point><coordinates>244.47,50.05</coordinates></Point></pointProperty></Node>
<Node g:id="1822"><pointProperty><Point><coordinates>246.84,50.45</coordinates></Point></pointProperty></Node>
<Node g:id="1823"><pointProperty><Point><coordinates>253.08,51.52</coordinates></Point></pointProperty></Node>
<Node g:id="1824"><pointProperty><Point><coordinates>255.45,51.92</coordinates></Point></pointProperty></Node>
<Node g:id="1835"><pointProperty><Point><coordinates>254.94,77.17</coordinates></Point></pointProperty></Node>
<Node g:id="1836"><pointProperty><Point><coordinates>255.62,74.47</coordinates></Point></pointProperty></Node>
<Node g:id="1837"><pointProperty><Point><coordinates>256.2,72.14</coordinates></Point></pointProperty></Node>
<Node g:id="1838"><pointProperty><Point><coordinates>268.45,70.6</coordinates></Point></pointProperty></Node>
<Node g:id="1839"><pointProperty><Point><coordinates>267.86,72.93</coordinates></Point></pointProperty></Node>
<Node g:id="1840"><pointProperty><Point><coordinates>266.09,79.97</coordinates></Point></pointProperty></Node>
<Node g:id="1848"><pointProperty><Point><coordinates>251.33,91.52</coordinates></Point></pointProperty></Node>
<Node g:id="1849"><pointProperty><Point><coordinates>251.91,89.19</coordinates></Point></pointProperty></Node>
<Node g:id="1850"><pointProperty><Point><coordinates>253.56,82.64</coordinates></Point></pointProperty></Node>
<Node g:id="1851"><pointProperty><Point><coordinates>254.15,80.31</coordinates></Point></pointProperty></Node>
<Node g:id="1852"><pointProperty><Point><coordinates>265.46,82.49</coordinates></Point></pointProperty></Node>
<Node g:id="1853"><pointProperty><Point><coordinates>264.87,84.82</coordinates></Point></pointProperty></Node>
<Node g:id="1854"><pointProperty><Point><coordinates>263.01,92.2</coordinates></Point></pointProperty></Node>
<Node g:id="1855"><pointProperty><Point><coordinates>262.43,94.53</coordinates></Point></pointProperty></Node>
<Node g:id="1866"><pointProperty><Point><coordinates>230.59,108.36</coordinates></Point></pointProperty></Node>
<Node g:id="1867"><pointProperty><Point><coordinates>223.67,108.08</coordinates></Point></pointProperty></Node>
<Node g:id="1868"><pointProperty><Point><coordinates>221.27,107.98</coordinates></Point></pointProperty></Node>
<Node g:id="1869"><pointProperty><Point><coordinates>218.62,96.06</coordinates></Point></pointProperty></Node>
<Node g:id="1870"><pointProperty><Point><coordinates>221.01,96.16</coordinates></Point></pointProperty></Node>
<Node g:id="1871"><pointProperty><Point><coordinates>231.07,96.58</coordinates></Point></pointProperty></Node>
<Node g:id="1879"><pointProperty><Point><coordinates>237.45,108.64</coordinates></Point></pointProperty></Node>
<Node g:id="1880"><pointProperty><Point><coordinates>235.05,108.55</coordinates></Point></pointProperty></Node>
<Node g:id="1881"><pointProperty><Point><coordinates>232.34,96.63</coordinates></Point></pointProperty></Node>
<Node g:id="1882"><pointProperty><Point><coordinates>234.74,96.73</coordinates></Point></pointProperty></Node>
<Node g:id="1889"><pointProperty><Point><coordinates>245.11,128.81</coordinates></Point></pointProperty></Node>
<Node g:id="1890"><pointProperty><Point><coordinates>245.42,126.43</coordinates></Point></pointProperty></Node>
<Node g:id="1891"><pointProperty><Point><coordinates>246.36,119.29</coordinates></Point></pointProperty></Node>
<Node g:id="1892"><pointProperty><Point><coordinates>246.68,116.91</coordinates></Point></pointProperty></Node>
<Node g:id="1893"><pointProperty><Point><coordinates>257.29,124.43</coordinates></Point></pointProperty></Node>
<Node g:id="1894"><pointProperty><Point><coordinates>256.97,126.8</coordinates></Point></pointProperty></Node>
<Node g:id="1903"><pointProperty><Point><coordinates>240.5,153.59</coordinates></Point></pointProperty></Node>
<Node g:id="1904"><pointProperty><Point><coordinates>241.92,146.79</coordinates></Point></pointProperty></Node>
<Node g:id="1905"><pointProperty><Point><coordinates>242.4,144.44</coordinates></Point></pointProperty></Node>
<Node g:id="1906"><pointProperty><Point><coordinates>251.76,155.93</coordinates></Point></pointProperty></Node>
<Node g:id="1912"><pointProperty><Point><coordinates>238.43,163.54</coordinates></Point></pointProperty></Node>
<Node g:id="1913"><pointProperty><Point><coordinates>238.92,161.19</coordinates></Point></pointProperty></Node>
<Node g:id="1914"><pointProperty><Point><coordinates>250.07,164.08</coordinates></Point></pointProperty></Node>
<Node g:id="1915"><pointProperty><Point><coordinates>249.58,166.43</coordinates></Point></pointProperty></Node>
<Node g:id="1922"><pointProperty><Point><coordinates>215.58,177.71</coordinates></Point></pointProperty></Node>
<Node g:id="1923"><pointProperty><Point><coordinates>211.11,177.43</coordinates></Point></pointProperty></Node>
<Node g:id="1924"><pointProperty><Point><coordinates>208.72,177.28</coordinates></Point></pointProperty></Node>
<Node g:id="1925"><pointProperty><Point><coordinates>203.2,176.94</coordinates></Point></pointProperty></Node>
<Node g:id="1926"><pointProperty><Point><coordinates>200.81,176.79</coordinates></Point></pointProperty></Node>
<Node g:id="1927"><pointProperty><Point><coordinates>204.32,171.72</coordinates></Point></pointProperty></Node>
<Node g:id="1928"><pointProperty><Point><coordinates>206.71,171.87</coordinates></Point></pointProperty></Node>
<Node g:id="1929"><pointProperty><Point><coordinates>215.91,172.45</coordinates></Point></pointProperty></Node>
<Node g:id="1939"><pointProperty><Point><coordinates>226.75,178.41</coordinates></Point></pointProperty></Node>
<Node g:id="1940"><pointProperty><Point><coordinates>224.36,178.26</coordinates></Point></pointProperty></Node>
<Node g:id="1945"><pointProperty><Point><coordinates>231.65,190.78</coordinates></Point></pointProperty></Node>
<Node g:id="1946"><pointProperty><Point><coordinates>231.99,189.54</coordinates></Point></pointProperty></Node>
<Node g:id="1947"><pointProperty><Point><coordinates>232.64,187.23</coordinates></Point></pointProperty></Node>
<Node g:id="1948"><pointProperty><Point><coordinates>245.2,185.04</coordinates></Point></pointProperty></Node>
<Node g:id="1949"><pointProperty><Point><coordinates>244.55,187.35</coordinates></Point></pointProperty></Node>
<Node g:id="1950"><pointProperty><Point><coordinates>242.72,193.89</coordinates></Point></pointProperty></Node>
<Node g:id="1958"><pointProperty><Point><coordinates>241.28,199.01</coordinates></Point></pointProperty></Node>
<Node g:id="1959"><pointProperty><Point><coordinates>240.63,201.32</coordinates></Point></pointProperty></Node>
<Node g:id="1964"><pointProperty><Point><coordinates>208.13,208.49</coordinates></Point></pointProperty></Node>
<Node g:id="1965"><pointProperty><Point><coordinates>197.18,208.73</coordinates></Point></pointProperty></Node>
<Node g:id="1966"><pointProperty><Point><coordinates>194.78,208.78</coordinates></Point></pointProperty></Node>
<Node g:id="1967"><pointProperty><Point><coordinates>191.09,203.45</coordinates></Point></pointProperty></Node>
<Node g:id="1968"><pointProperty><Point><coordinates>193.49,203.4</coordinates></Point></pointProperty></Node>
<Node g:id="1969"><pointProperty><Point><coordinates>201.02,203.23</coordinates></Point></pointProperty></Node>
<Node g:id="1970"><pointProperty><Point><coordinates>203.42,203.18</coordinates></Point></pointProperty></Node>
<Node g:id="1971"><pointProperty><Point><coordinates>208.02,203.08</coordinates></Point></pointProperty></Node>
<Node g:id="1981"><pointProperty><Point><coordinates>220.78,208.22</coordinates></Point></pointProperty></Node>
<Node g:id="1982"><pointProperty><Point><coordinates>218.38,208.27</coordinates></Point></pointProperty></Node>
<Node g:id="1983"><pointProperty><Point><coordinates>209.86,203.04</coordinates></Point></pointProperty></Node>
<Node g:id="1984"><pointProperty><Point><coordinates>212.26,202.99</coordinates></Point></pointProperty></Node>
<Node g:id="1985"><pointProperty><Point><coordinates>222.01,202.78</coordinates></Point></pointProperty></Node>
<Node g:id="1986"><pointProperty><Point><coordinates>224.41,202.73</coordinates></Point></pointProperty></Node>
<Node g:id="1995"><pointProperty><Point><coordinates>273.37,112.05</coordinates></Point></pointProperty></Node>
<Node g:id="1996"><pointProperty><Point><coordinates>275.0,100.37</coordinates></Point></pointProperty></Node>
<Node g:id="2000"><pointProperty><Point><coordinates>285.95,113.8</coordinates></Point></pointProperty></Node>
<Node g:id="2001"><pointProperty><Point><coordinates>278.8,112.81</coordinates></Point></pointProperty></Node>
<Node g:id="2002"><pointProperty><Point><coordinates>276.42,112.48</coordinates></Point></pointProperty></Node>
<Node g:id="2003"><pointProperty><Point><coordinates>277.82,100.76</coordinates></Point></pointProperty></Node>
<Node g:id="2004"><pointProperty><Point><coordinates>280.2,101.09</coordinates></Point></pointProperty></Node>
<Node g:id="2005"><pointProperty><Point><coordinates>287.58,102.12</coordinates></Point></pointProperty></Node>
<Node g:id="2013"><pointProperty><Point><coordinates>279.37,134.31</coordinates></Point></pointProperty></Node>
<Node g:id="2014"><pointProperty><Point><coordinates>272.94,135.48</coordinates></Point></pointProperty></Node>
<Node g:id="2015"><pointProperty><Point><coordinates>270.58,135.91</coordinates></Point></pointProperty></Node>
<Node g:id="2016"><pointProperty><Point><coordinates>278.43,129.13</coordinates></Point></pointProperty></Node>
<Node g:id="2022"><pointProperty><Point><coordinates>260.82,176.89</coordinates></Point></pointProperty></Node>
<Node g:id="2023"><pointProperty><Point><coordinates>258.66,177.16</coordinates></Point></pointProperty></Node>
<Node g:id="2024"><pointProperty><Point><coordinates>256.28000000000003,177.47</coordinates></Point></pointProperty></Node>
<Node g:id="2025"><pointProperty><Point><coordinates>260.15000000000003,171.66</coordinates></Point></pointProperty></Node>
<Node g:id="2031"><pointProperty><Point><coordinates>271.81,175.48</coordinates></Point></pointProperty></Node>
<Node g:id="2032"><pointProperty><Point><coordinates>266.78,176.12</coordinates></Point></pointProperty></Node>
<Node g:id="2033"><pointProperty><Point><coordinates>264.4,176.43</coordinates></Point></pointProperty></Node>
<Node g:id="2034"><pointProperty><Point><coordinates>271.14,170.25</coordinates></Point></pointProperty></Node>
<Node g:id="2040"><pointProperty><Point><coordinates>33.58,62.17</coordinates></Point></pointProperty></Node>
<Node g:id="2041"><pointProperty><Point><coordinates>35.98,62.21</coordinates></Point></pointProperty></Node>
<Node g:id="2045"><pointProperty><Point><coordinates>23.42,61.61</coordinates></Point></pointProperty></Node>
<Node g:id="2046"><pointProperty><Point><coordinates>25.82,61.66</coordinates></Point></pointProperty></Node>
<Node g:id="2050"><pointProperty><Point><coordinates>51.76,62.16</coordinates></Point></pointProperty></Node>
<Node g:id="2051"><pointProperty><Point><coordinates>54.16,62.21</coordinates></Point></pointProperty></Node>
<Node g:id="2055"><pointProperty><Point><coordinates>58.75,46.07</coordinates></Point></pointProperty></Node>
<Node g:id="2056"><pointProperty><Point><coordinates>58.58,43.67</coordinates></Point></pointProperty></Node>
<Node g:id="2060"><pointProperty><Point><coordinates>13.52,61.43</coordinates></Point></pointProperty></Node>
<Node g:id="2061"><pointProperty><Point><coordinates>15.92,61.48</coordinates></Point></pointProperty></Node>
<Node g:id="2065"><pointProperty><Point><coordinates>56.53,77.81</coordinates></Point></pointProperty></Node>
<Node g:id="2066"><pointProperty><Point><coordinates>54.13,77.77</coordinates></Point></pointProperty></Node>
<Node g:id="2070"><pointProperty><Point><coordinates>53.87,90.05</coordinates></Point></pointProperty></Node>
<Node g:id="2071"><pointProperty><Point><coordinates>56.26,89.8</coordinates></Point></pointProperty></Node>
<Node g:id="2075"><pointProperty><Point><coordinates>46.35,90.57</coordinates></Point></pointProperty></Node>
<Node g:id="2076"><pointProperty><Point><coordinates>48.74,90.32</coordinates></Point></pointProperty></Node>
<Node g:id="2080"><pointProperty><Point><coordinates>26.42,92.84</coordinates></Point></pointProperty></Node>
<Node g:id="2081"><pointProperty><Point><coordinates>28.81,92.58</coordinates></Point></pointProperty></Node>
<Node g:id="2085"><pointProperty><Point><coordinates>37.4,77.57</coordinates></Point></pointProperty></Node>
<Node g:id="2086"><pointProperty><Point><coordinates>35.0,77.53</coordinates></Point></pointProperty></Node>
<Node g:id="2090"><pointProperty><Point><coordinates>35.44,91.78</coordinates></Point></pointProperty></Node>
<Node g:id="2091"><pointProperty><Point><coordinates>37.83,91.52</coordinates></Point></pointProperty></Node>
<Node g:id="2095"><pointProperty><Point><coordinates>17.27,77.27</coordinates></Point></pointProperty></Node>
<Node g:id="2096"><pointProperty><Point><coordinates>14.87,77.23</coordinates></Point></pointProperty></Node>
<Node g:id="2100"><pointProperty><Point><coordinates>17.3,93.9</coordinates></Point></pointProperty></Node>
<Node g:id="2101"><pointProperty><Point><coordinates>19.69,93.65</coordinates></Point></pointProperty></Node>
<Node g:id="2105"><pointProperty><Point><coordinates>49.88,130.62</coordinates></Point></pointProperty></Node>
<Node g:id="2106"><pointProperty><Point><coordinates>52.28,130.72</coordinates></Point></pointProperty></Node>
<Node g:id="2110"><pointProperty><Point><coordinates>53.08,99.12</coordinates></Point></pointProperty></Node>
<Node g:id="2111"><pointProperty><Point><coordinates>50.69,99.38</coordinates></Point></pointProperty></Node>
<Node g:id="2115"><pointProperty><Point><coordinates>18.29,129.6</coordinates></Point></pointProperty></Node>
<Node g:id="2116"><pointProperty><Point><coordinates>20.68,129.70000000000002</coordinates></Point></pointProperty></Node>
<Node g:id="2120"><pointProperty><Point><coordinates>22.29,102.4</coordinates></Point></pointProperty></Node>
<Node g:id="2121"><pointProperty><Point><coordinates>19.9,102.65</coordinates></Point></pointProperty></Node>
<Node g:id="2125"><pointProperty><Point><coordinates>31.57,129.75</coordinates></Point></pointProperty></Node>
<Node g:id="2126"><pointProperty><Point><coordinates>33.97,129.85</coordinates></Point></pointProperty></Node>
<Node g:id="2130"><pointProperty><Point><coordinates>36.63,100.63</coordinates></Point></pointProperty></Node>
<Node g:id="2131"><pointProperty><Point><coordinates>34.25,100.89</coordinates></Point></pointProperty></Node>
<Node g:id="2135"><pointProperty><Point><coordinates>44.45,168.85</coordinates></Point></pointProperty></Node>
<Node g:id="2136"><pointProperty><Point><coordinates>45.14,166.55</coordinates></Point></pointProperty></Node>
<Node g:id="2140"><pointProperty><Point><coordinates>46.88,159.48</coordinates></Point></pointProperty></Node>
<Node g:id="2141"><pointProperty><Point><coordinates>47.57,157.18</coordinates></Point></pointProperty></Node>
<Node g:id="2145"><pointProperty><Point><coordinates>48.28,140.25</coordinates></Point></pointProperty></Node>
<Node g:id="2146"><pointProperty><Point><coordinates>45.89,140.14</coordinates></Point></pointProperty></Node>
<Node g:id="2150"><pointProperty><Point><coordinates>14.06,138.44</coordinates></Point></pointProperty></Node>
<Node g:id="2151"><pointProperty><Point><coordinates>11.67,138.34</coordinates></Point></pointProperty></Node>
<Node g:id="2155"><pointProperty><Point><coordinates>23.5,138.95</coordinates></Point></pointProperty></Node>
<Node g:id="2156"><pointProperty><Point><coordinates>21.1,138.85</coordinates></Point></pointProperty></Node>
<Node g:id="2160"><pointProperty><Point><coordinates>69.3,24.88</coordinates></Point></pointProperty></Node>
<Node g:id="2161"><pointProperty><Point><coordinates>71.7,24.77</coordinates></Point></pointProperty></Node>
<Node g:id="2165"><pointProperty><Point><coordinates>80.16,24.19</coordinates></Point></pointProperty></Node>
<Node g:id="2166"><pointProperty><Point><coordinates>82.56,24.08</coordinates></Point></pointProperty></Node>
<Node g:id="2170"><pointProperty><Point><coordinates>82.78,9.17</coordinates></Point></pointProperty></Node>
<Node g:id="2171"><pointProperty><Point><coordinates>81.91,6.93</coordinates></Point></pointProperty></Node>
<Node g:id="2175"><pointProperty><Point><coordinates>93.11,58.51</coordinates></Point></pointProperty></Node>
<Node g:id="2176"><pointProperty><Point><coordinates>92.92,56.11</coordinates></Point></pointProperty></Node>
<Node g:id="2180"><pointProperty><Point><coordinates>68.3,39.13</coordinates></Point></pointProperty></Node>
<Node g:id="2181"><pointProperty><Point><coordinates>68.47,41.52</coordinates></Point></pointProperty></Node>
<Node g:id="2185"><pointProperty><Point><coordinates>93.6,86.36</coordinates></Point></pointProperty></Node>
<Node g:id="2186"><pointProperty><Point><coordinates>93.72,83.97</coordinates></Point></pointProperty></Node>
<Node g:id="2190"><pointProperty><Point><coordinates>74.34,89.88</coordinates></Point></pointProperty></Node>
<Node g:id="2191"><pointProperty><Point><coordinates>76.69,90.34</coordinates></Point></pointProperty></Node>
<Node g:id="2195"><pointProperty><Point><coordinates>87.99,118.08</coordinates></Point></pointProperty></Node>
<Node g:id="2196"><pointProperty><Point><coordinates>88.52,115.74</coordinates></Point></pointProperty></Node>
<Node g:id="2200"><pointProperty><Point><coordinates>90.62,108.95</coordinates></Point></pointProperty></Node>
<Node g:id="2201"><pointProperty><Point><coordinates>91.15,106.62</coordinates></Point></pointProperty></Node>
<Node g:id="2205"><pointProperty><Point><coordinates>83.84,101.17</coordinates></Point></pointProperty></Node>
<Node g:id="2206"><pointProperty><Point><coordinates>81.49,100.7</coordinates></Point></pointProperty></Node>
<Node g:id="2210"><pointProperty><Point><coordinates>74.48,99.18</coordinates></Point></pointProperty></Node>
<Node g:id="2211"><pointProperty><Point><coordinates>72.13,98.71</coordinates></Point></pointProperty></Node>
<Node g:id="2215"><pointProperty><Point><coordinates>73.06,133.38</coordinates></Point></pointProperty></Node>
<Node g:id="2216"><pointProperty><Point><coordinates>75.44,133.71</coordinates></Point></pointProperty></Node>
<Node g:id="2220"><pointProperty><Point><coordinates>85.82,128.22</coordinates></Point></pointProperty></Node>
<Node g:id="2221"><pointProperty><Point><coordinates>86.36,125.88</coordinates></Point></pointProperty></Node>
<Node g:id="2225"><pointProperty><Point><coordinates>66.5,132.54</coordinates></Point></pointProperty></Node>
<Node g:id="2226"><pointProperty><Point><coordinates>68.87,132.88</coordinates></Point></pointProperty></Node>
<Node g:id="2230"><pointProperty><Point><coordinates>74.5,165.95</coordinates></Point></pointProperty></Node>
<Node g:id="2231"><pointProperty><Point><coordinates>75.22,163.66</coordinates></Point></pointProperty></Node>
<Node g:id="2235"><pointProperty><Point><coordinates>58.27,158.83</coordinates></Point></pointProperty></Node>
<Node g:id="2236"><pointProperty><Point><coordinates>57.58,161.13</coordinates></Point></pointProperty></Node>
<Node g:id="2240"><pointProperty><Point><coordinates>62.47,173.87</coordinates></Point></pointProperty></Node>
<Node g:id="2241"><pointProperty><Point><coordinates>64.83,174.34</coordinates></Point></pointProperty></Node>
<Node g:id="2245"><pointProperty><Point><coordinates>78.57,155.09</coordinates></Point></pointProperty></Node>
<Node g:id="2246"><pointProperty><Point><coordinates>79.29,152.8</coordinates></Point></pointProperty></Node>
<Node g:id="2250"><pointProperty><Point><coordinates>61.05,148.95</coordinates></Point></pointProperty></Node>
<Node g:id="2251"><pointProperty><Point><coordinates>60.36,151.25</coordinates></Point></pointProperty></Node>
<Node g:id="2255"><pointProperty><Point><coordinates>71.05,142.29</coordinates></Point></pointProperty></Node>
<Node g:id="2256"><pointProperty><Point><coordinates>68.67,141.96</coordinates></Point></pointProperty></Node>
<Node g:id="2260"><pointProperty><Point><coordinates>54.53,217.57</coordinates></Point></pointProperty></Node>
<Node g:id="2261"><pointProperty><Point><coordinates>55.45,215.35</coordinates></Point></pointProperty></Node>
<Node g:id="2265"><pointProperty><Point><coordinates>62.04,200.79</coordinates></Point></pointProperty></Node>
<Node g:id="2266"><pointProperty><Point><coordinates>62.96,198.57</coordinates></Point></pointProperty></Node>
<Node g:id="2270"><pointProperty><Point><coordinates>59.43,183.06</coordinates></Point></pointProperty></Node>
<Node g:id="2271"><pointProperty><Point><coordinates>57.08,182.6</coordinates></Point></pointProperty></Node>
<Node g:id="2275"><pointProperty><Point><coordinates>115.65,25.08</coordinates></Point></pointProperty></Node>
<Node g:id="2276"><pointProperty><Point><coordinates>118.04,25.31</coordinates></Point></pointProperty></Node>
<Node g:id="2280"><pointProperty><Point><coordinates>129.56,26.44</coordinates></Point></pointProperty></Node>
<Node g:id="2281"><pointProperty><Point><coordinates>131.95,26.67</coordinates></Point></pointProperty></Node>
<Node g:id="2285"><pointProperty><Point><coordinates>136.48,14.1</coordinates></Point></pointProperty></Node>
<Node g:id="2286"><pointProperty><Point><coordinates>136.08,11.73</coordinates></Point></pointProperty></Node>
<Node g:id="2290"><pointProperty><Point><coordinates>99.18,12.07</coordinates></Point></pointProperty></Node>
<Node g:id="2291"><pointProperty><Point><coordinates>100.04,14.31</coordinates></Point></pointProperty></Node>
<Node g:id="2295"><pointProperty><Point><coordinates>139.7,66.72</coordinates></Point></pointProperty></Node>
<Node g:id="2296"><pointProperty><Point><coordinates>139.74,64.32000000000001</coordinates></Point></pointProperty></Node>
<Node g:id="2300"><pointProperty><Point><coordinates>135.71,37.51</coordinates></Point></pointProperty></Node>
<Node g:id="2301"><pointProperty><Point><coordinates>133.33,37.28</coordinates></Point></pointProperty></Node>
<Node g:id="2305"><pointProperty><Point><coordinates>107.42,56.7</coordinates></Point></pointProperty></Node>
<Node g:id="2306"><pointProperty><Point><coordinates>107.6,59.09</coordinates></Point></pointProperty></Node>
<Node g:id="2310"><pointProperty><Point><coordinates>135.51,94.69</coordinates></Point></pointProperty></Node>
<Node g:id="2311"><pointProperty><Point><coordinates>136.12,92.37</coordinates></Point></pointProperty></Node>
<Node g:id="2315"><pointProperty><Point><coordinates>107.77,87.88</coordinates></Point></pointProperty></Node>
<Node g:id="2316"><pointProperty><Point><coordinates>107.65,90.28</coordinates></Point></pointProperty></Node>
<Node g:id="2320"><pointProperty><Point><coordinates>99.5,135.48</coordinates></Point></pointProperty></Node>
<Node g:id="2321"><pointProperty><Point><coordinates>98.97,137.82</coordinates></Point></pointProperty></Node>
<Node g:id="2325"><pointProperty><Point><coordinates>121.03,148.1</coordinates></Point></pointProperty></Node>
<Node g:id="2326"><pointProperty><Point><coordinates>121.66,145.78</coordinates></Point></pointProperty></Node>
<Node g:id="2330"><pointProperty><Point><coordinates>127.02,124.67</coordinates></Point></pointProperty></Node>
<Node g:id="2331"><pointProperty><Point><coordinates>127.64,122.36</coordinates></Point></pointProperty></Node>
<Node g:id="2335"><pointProperty><Point><coordinates>127.37,114.61</coordinates></Point></pointProperty></Node>
<Node g:id="2336"><pointProperty><Point><coordinates>125.1,113.82</coordinates></Point></pointProperty></Node>
<Node g:id="2340"><pointProperty><Point><coordinates>111.62,108.7</coordinates></Point></pointProperty></Node>
<Node g:id="2341"><pointProperty><Point><coordinates>109.35,107.9</coordinates></Point></pointProperty></Node>
<Node g:id="2345"><pointProperty><Point><coordinates>103.76,117.23</coordinates></Point></pointProperty></Node>
<Node g:id="2346"><pointProperty><Point><coordinates>103.22,119.56</coordinates></Point></pointProperty></Node>
<Node g:id="2350"><pointProperty><Point><coordinates>123.65,136.7</coordinates></Point></pointProperty></Node>
<Node g:id="2351"><pointProperty><Point><coordinates>124.27,134.38</coordinates></Point></pointProperty></Node>
<Node g:id="2355"><pointProperty><Point><coordinates>101.52,124.95</coordinates></Point></pointProperty></Node>
<Node g:id="2356"><pointProperty><Point><coordinates>100.98,127.29</coordinates></Point></pointProperty></Node>
<Node g:id="2360"><pointProperty><Point><coordinates>116.33,163.89</coordinates></Point></pointProperty></Node>
<Node g:id="2361"><pointProperty><Point><coordinates>117.05,161.6</coordinates></Point></pointProperty></Node>
<Node g:id="2365"><pointProperty><Point><coordinates>92.77,156.43</coordinates></Point></pointProperty></Node>
<Node g:id="2366"><pointProperty><Point><coordinates>92.04,158.72</coordinates></Point></pointProperty></Node>
<Node g:id="2370"><pointProperty><Point><coordinates>89.91,165.78</coordinates></Point></pointProperty></Node>
<Node g:id="2371"><pointProperty><Point><coordinates>89.19,168.07</coordinates></Point></pointProperty></Node>
<Node g:id="2375"><pointProperty><Point><coordinates>88.3,180.25</coordinates></Point></pointProperty></Node>
<Node g:id="2376"><pointProperty><Point><coordinates>90.61,180.88</coordinates></Point></pointProperty></Node>
<Node g:id="2380"><pointProperty><Point><coordinates>111.46,179.33</coordinates></Point></pointProperty></Node>
<Node g:id="2381"><pointProperty><Point><coordinates>112.18,177.04</coordinates></Point></pointProperty></Node>
<Node g:id="2385"><pointProperty><Point><coordinates>76.64,203.27</coordinates></Point></pointProperty></Node>
<Node g:id="2386"><pointProperty><Point><coordinates>75.73,205.49</coordinates></Point></pointProperty></Node>
<Node g:id="2390"><pointProperty><Point><coordinates>92.06,191.04</coordinates></Point></pointProperty></Node>
<Node g:id="2391"><pointProperty><Point><coordinates>89.75,190.4</coordinates></Point></pointProperty></Node>
<Node g:id="2395"><pointProperty><Point><coordinates>102.81,207.64</coordinates></Point></pointProperty></Node>
<Node g:id="2396"><pointProperty><Point><coordinates>103.49,205.34</coordinates></Point></pointProperty></Node>
<Node g:id="2400"><pointProperty><Point><coordinates>72.9,212.39</coordinates></Point></pointProperty></Node>
<Node g:id="2401"><pointProperty><Point><coordinates>71.98,214.61</coordinates></Point></pointProperty></Node>
<Node g:id="2405"><pointProperty><Point><coordinates>97.49,227.05</coordinates></Point></pointProperty></Node>
<Node g:id="2406"><pointProperty><Point><coordinates>98.18,224.75</coordinates></Point></pointProperty></Node>
<Node g:id="2410"><pointProperty><Point><coordinates>176.52,34.75</coordinates></Point></pointProperty></Node>
<Node g:id="2411"><pointProperty><Point><coordinates>176.6,32.35</coordinates></Point></pointProperty></Node>
<Node g:id="2415"><pointProperty><Point><coordinates>145.47,12.18</coordinates></Point></pointProperty></Node>
<Node g:id="2416"><pointProperty><Point><coordinates>145.87,14.55</coordinates></Point></pointProperty></Node>
<Node g:id="2420"><pointProperty><Point><coordinates>148.83,40.4</coordinates></Point></pointProperty></Node>
<Node g:id="2421"><pointProperty><Point><coordinates>148.79,42.8</coordinates></Point></pointProperty></Node>
<Node g:id="2425"><pointProperty><Point><coordinates>171.78,72.49</coordinates></Point></pointProperty></Node>
<Node g:id="2426"><pointProperty><Point><coordinates>172.15,70.12</coordinates></Point></pointProperty></Node>
<Node g:id="2430"><pointProperty><Point><coordinates>156.22,74.95</coordinates></Point></pointProperty></Node>
<Node g:id="2431"><pointProperty><Point><coordinates>158.57,75.4</coordinates></Point></pointProperty></Node>
<Node g:id="2435"><pointProperty><Point><coordinates>148.82,65.86</coordinates></Point></pointProperty></Node>
<Node g:id="2436"><pointProperty><Point><coordinates>148.78,68.26</coordinates></Point></pointProperty></Node>
<Node g:id="2440"><pointProperty><Point><coordinates>173.47,58.17</coordinates></Point></pointProperty></Node>
<Node g:id="2441"><pointProperty><Point><coordinates>173.84,55.8</coordinates></Point></pointProperty></Node>
<Node g:id="2445"><pointProperty><Point><coordinates>148.84,56.87</coordinates></Point></pointProperty></Node>
<Node g:id="2446"><pointProperty><Point><coordinates>148.81,59.27</coordinates></Point></pointProperty></Node>
<Node g:id="2450"><pointProperty><Point><coordinates>148.5,111.28</coordinates></Point></pointProperty></Node>
<Node g:id="2451"><pointProperty><Point><coordinates>150.81,111.93</coordinates></Point></pointProperty></Node>
<Node g:id="2455"><pointProperty><Point><coordinates>142.86,102.46</coordinates></Point></pointProperty></Node>
<Node g:id="2456"><pointProperty><Point><coordinates>142.25,104.78</coordinates></Point></pointProperty></Node>
<Node g:id="2460"><pointProperty><Point><coordinates>145.22,92.38</coordinates></Point></pointProperty></Node>
<Node g:id="2461"><pointProperty><Point><coordinates>144.61,94.7</coordinates></Point></pointProperty></Node>
<Node g:id="2465"><pointProperty><Point><coordinates>155.7,90.94</coordinates></Point></pointProperty></Node>
<Node g:id="2466"><pointProperty><Point><coordinates>153.34,90.5</coordinates></Point></pointProperty></Node>
<Node g:id="2470"><pointProperty><Point><coordinates>163.58,110.46</coordinates></Point></pointProperty></Node>
<Node g:id="2471"><pointProperty><Point><coordinates>164.12,108.12</coordinates></Point></pointProperty></Node>
<Node g:id="2475"><pointProperty><Point><coordinates>166.54,97.38</coordinates></Point></pointProperty></Node>
<Node g:id="2476"><pointProperty><Point><coordinates>167.09,95.04</coordinates></Point></pointProperty></Node>
<Node g:id="2480"><pointProperty><Point><coordinates>142.98,157.56</coordinates></Point></pointProperty></Node>
<Node g:id="2481"><pointProperty><Point><coordinates>145.29,158.22</coordinates></Point></pointProperty></Node>
<Node g:id="2485"><pointProperty><Point><coordinates>132.67,140.42</coordinates></Point></pointProperty></Node>
<Node g:id="2486"><pointProperty><Point><coordinates>132.04,142.73</coordinates></Point></pointProperty></Node>
<Node g:id="2490"><pointProperty><Point><coordinates>132.99,155.03</coordinates></Point></pointProperty></Node>
<Node g:id="2491"><pointProperty><Point><coordinates>135.3,155.69</coordinates></Point></pointProperty></Node>
<Node g:id="2495"><pointProperty><Point><coordinates>159.44,123.5</coordinates></Point></pointProperty></Node>
<Node g:id="2496"><pointProperty><Point><coordinates>157.13,122.86</coordinates></Point></pointProperty></Node>
<Node g:id="2500"><pointProperty><Point><coordinates>147.52,120.64</coordinates></Point></pointProperty></Node>
<Node g:id="2501"><pointProperty><Point><coordinates>145.21,119.99</coordinates></Point></pointProperty></Node>
<Node g:id="2505"><pointProperty><Point><coordinates>137.37,122.39</coordinates></Point></pointProperty></Node>
<Node g:id="2506"><pointProperty><Point><coordinates>136.74,124.7</coordinates></Point></pointProperty></Node>
<Node g:id="2510"><pointProperty><Point><coordinates>139.51,189.68</coordinates></Point></pointProperty></Node>
<Node g:id="2511"><pointProperty><Point><coordinates>140.25,187.39</coordinates></Point></pointProperty></Node>
<Node g:id="2515"><pointProperty><Point><coordinates>114.09,201.32</coordinates></Point></pointProperty></Node>
<Node g:id="2516"><pointProperty><Point><coordinates>113.41,203.62</coordinates></Point></pointProperty></Node>
<Node g:id="2520"><pointProperty><Point><coordinates>129.59,203.96</coordinates></Point></pointProperty></Node>
<Node g:id="2521"><pointProperty><Point><coordinates>127.37,203.06</coordinates></Point></pointProperty></Node>
<Node g:id="2525"><pointProperty><Point><coordinates>111.65,211.18</coordinates></Point></pointProperty></Node>
<Node g:id="2526"><pointProperty><Point><coordinates>110.97,213.48</coordinates></Point></pointProperty></Node>
<Node g:id="2530"><pointProperty><Point><coordinates>131.25,225.57</coordinates></Point></pointProperty></Node>
<Node g:id="2531"><pointProperty><Point><coordinates>131.71,223.21</coordinates></Point></pointProperty></Node>
<Node g:id="2535"><pointProperty><Point><coordinates>105.35,231.78</coordinates></Point></pointProperty></Node>
<Node g:id="2536"><pointProperty><Point><coordinates>104.67,234.08</coordinates></Point></pointProperty></Node>
<Node g:id="2540"><pointProperty><Point><coordinates>107.55,224.77</coordinates></Point></pointProperty></Node>
<Node g:id="2541"><pointProperty><Point><coordinates>106.87,227.07</coordinates></Point></pointProperty></Node>
<Node g:id="2545"><pointProperty><Point><coordinates>129.46,235.63</coordinates></Point></pointProperty></Node>
<Node g:id="2546"><pointProperty><Point><coordinates>129.92000000000002,233.27</coordinates></Point></pointProperty></Node>
<Node g:id="2550"><pointProperty><Point><coordinates>210.12,42.51</coordinates></Point></pointProperty></Node>
<Node g:id="2551"><pointProperty><Point><coordinates>212.5,42.78</coordinates></Point></pointProperty></Node>
<Node g:id="2555"><pointProperty><Point><coordinates>219.85,26.36</coordinates></Point></pointProperty></Node>
<Node g:id="2556"><pointProperty><Point><coordinates>220.1,23.97</coordinates></Point></pointProperty></Node>
<Node g:id="2560"><pointProperty><Point><coordinates>220.24,16.87</coordinates></Point></pointProperty></Node>
<Node g:id="2561"><pointProperty><Point><coordinates>220.49,14.48</coordinates></Point></pointProperty></Node>
<Node g:id="2565"><pointProperty><Point><coordinates>192.9,40.95</coordinates></Point></pointProperty></Node>
<Node g:id="2566"><pointProperty><Point><coordinates>195.28,41.23</coordinates></Point></pointProperty></Node>
<Node g:id="2570"><pointProperty><Point><coordinates>186.21,11.47</coordinates></Point></pointProperty></Node>
<Node g:id="2571"><pointProperty><Point><coordinates>186.13,13.87</coordinates></Point></pointProperty></Node>
<Node g:id="2575"><pointProperty><Point><coordinates>185.62,21.25</coordinates></Point></pointProperty></Node>
<Node g:id="2576"><pointProperty><Point><coordinates>185.54,23.65</coordinates></Point></pointProperty></Node>
<Node g:id="2580"><pointProperty><Point><coordinates>204.54,89.87</coordinates></Point></pointProperty></Node>
<Node g:id="2581"><pointProperty><Point><coordinates>206.78,90.75</coordinates></Point></pointProperty></Node>
<Node g:id="2585"><pointProperty><Point><coordinates>216.91,54.03</coordinates></Point></pointProperty></Node>
<Node g:id="2586"><pointProperty><Point><coordinates>214.53,53.76</coordinates></Point></pointProperty></Node>
<Node g:id="2590"><pointProperty><Point><coordinates>208.99,53.01</coordinates></Point></pointProperty></Node>
<Node g:id="2591"><pointProperty><Point><coordinates>206.61,52.74</coordinates></Point></pointProperty></Node>
<Node g:id="2595"><pointProperty><Point><coordinates>197.5,51.16</coordinates></Point></pointProperty></Node>
<Node g:id="2596"><pointProperty><Point><coordinates>195.12,50.88</coordinates></Point></pointProperty></Node>
<Node g:id="2600"><pointProperty><Point><coordinates>203.91,116.2</coordinates></Point></pointProperty></Node>
<Node g:id="2601"><pointProperty><Point><coordinates>204.65,113.92</coordinates></Point></pointProperty></Node>
<Node g:id="2605"><pointProperty><Point><coordinates>183.02,98.78</coordinates></Point></pointProperty></Node>
<Node g:id="2606"><pointProperty><Point><coordinates>180.79,97.91</coordinates></Point></pointProperty></Node>
<Node g:id="2610"><pointProperty><Point><coordinates>181.15,128.55</coordinates></Point></pointProperty></Node>
<Node g:id="2611"><pointProperty><Point><coordinates>178.8,128.07</coordinates></Point></pointProperty></Node>
<Node g:id="2615"><pointProperty><Point><coordinates>172.75,127.33</coordinates></Point></pointProperty></Node>
<Node g:id="2616"><pointProperty><Point><coordinates>170.4,126.86</coordinates></Point></pointProperty></Node>
<Node g:id="2620"><pointProperty><Point><coordinates>195.5,146.37</coordinates></Point></pointProperty></Node>
<Node g:id="2621"><pointProperty><Point><coordinates>196.05,144.03</coordinates></Point></pointProperty></Node>
<Node g:id="2625"><pointProperty><Point><coordinates>196.8,132.09</coordinates></Point></pointProperty></Node>
<Node g:id="2626"><pointProperty><Point><coordinates>194.45,131.62</coordinates></Point></pointProperty></Node>
<Node g:id="2630"><pointProperty><Point><coordinates>161.81,162.47</coordinates></Point></pointProperty></Node>
<Node g:id="2631"><pointProperty><Point><coordinates>164.16,162.95</coordinates></Point></pointProperty></Node>
<Node g:id="2635"><pointProperty><Point><coordinates>170.33,164.55</coordinates></Point></pointProperty></Node>
<Node g:id="2636"><pointProperty><Point><coordinates>172.68,165.03</coordinates></Point></pointProperty></Node>
<Node g:id="2640"><pointProperty><Point><coordinates>193.44,154.46</coordinates></Point></pointProperty></Node>
<Node g:id="2641"><pointProperty><Point><coordinates>194.0,152.13</coordinates></Point></pointProperty></Node>
<Node g:id="2645"><pointProperty><Point><coordinates>191.02,164.87</coordinates></Point></pointProperty></Node>
<Node g:id="2646"><pointProperty><Point><coordinates>191.58,162.54</coordinates></Point></pointProperty></Node>
<Node g:id="2650"><pointProperty><Point><coordinates>178.89,166.12</coordinates></Point></pointProperty></Node>
<Node g:id="2651"><pointProperty><Point><coordinates>181.24,166.6</coordinates></Point></pointProperty></Node>
<Node g:id="2655"><pointProperty><Point><coordinates>153.24,177.06</coordinates></Point></pointProperty></Node>
<Node g:id="2656"><pointProperty><Point><coordinates>152.51,179.35</coordinates></Point></pointProperty></Node>
<Node g:id="2660"><pointProperty><Point><coordinates>150.63,198.77</coordinates></Point></pointProperty></Node>
<Node g:id="2661"><pointProperty><Point><coordinates>153.03,198.95</coordinates></Point></pointProperty></Node>
<Node g:id="2665"><pointProperty><Point><coordinates>186.25,177.13</coordinates></Point></pointProperty></Node>
<Node g:id="2666"><pointProperty><Point><coordinates>183.89,176.65</coordinates></Point></pointProperty></Node>
<Node g:id="2670"><pointProperty><Point><coordinates>177.54,175.23</coordinates></Point></pointProperty></Node>
<Node g:id="2671"><pointProperty><Point><coordinates>175.19,174.75</coordinates></Point></pointProperty></Node>
<Node g:id="2675"><pointProperty><Point><coordinates>178.37,200.96</coordinates></Point></pointProperty></Node>
<Node g:id="2676"><pointProperty><Point><coordinates>180.76,201.14</coordinates></Point></pointProperty></Node>
<Node g:id="2680"><pointProperty><Point><coordinates>171.83,200.22</coordinates></Point></pointProperty></Node>
<Node g:id="2681"><pointProperty><Point><coordinates>174.22,200.41</coordinates></Point></pointProperty></Node>
<Node g:id="2685"><pointProperty><Point><coordinates>157.62,209.07</coordinates></Point></pointProperty></Node>
<Node g:id="2686"><pointProperty><Point><coordinates>155.23,208.89</coordinates></Point></pointProperty></Node>
<Node g:id="2690"><pointProperty><Point><coordinates>142.98,211.43</coordinates></Point></pointProperty></Node>
<Node g:id="2691"><pointProperty><Point><coordinates>142.52,213.78</coordinates></Point></pointProperty></Node>
<Node g:id="2695"><pointProperty><Point><coordinates>139.92,228.14</coordinates></Point></pointProperty></Node>
<Node g:id="2696"><pointProperty><Point><coordinates>139.46,230.5</coordinates></Point></pointProperty></Node>
<Node g:id="2700"><pointProperty><Point><coordinates>180.22,219.47</coordinates></Point></pointProperty></Node>
<Node g:id="2701"><pointProperty><Point><coordinates>180.43,217.08</coordinates></Point></pointProperty></Node>
<Node g:id="2705"><pointProperty><Point><coordinates>167.42,209.37</coordinates></Point></pointProperty></Node>
<Node g:id="2706"><pointProperty><Point><coordinates>165.02,209.19</coordinates></Point></pointProperty></Node>
<Node g:id="2710"><pointProperty><Point><coordinates>178.71,235.93</coordinates></Point></pointProperty></Node>
<Node g:id="2711"><pointProperty><Point><coordinates>178.93,233.54</coordinates></Point></pointProperty></Node>
<Node g:id="2715"><pointProperty><Point><coordinates>244.85,47.82</coordinates></Point></pointProperty></Node>
<Node g:id="2716"><pointProperty><Point><coordinates>247.22,48.23</coordinates></Point></pointProperty></Node>
<Node g:id="2720"><pointProperty><Point><coordinates>228.95,45.23</coordinates></Point></pointProperty></Node>
<Node g:id="2721"><pointProperty><Point><coordinates>231.32,45.63</coordinates></Point></pointProperty></Node>
<Node g:id="2725"><pointProperty><Point><coordinates>227.82,30.0</coordinates></Point></pointProperty></Node>
<Node g:id="2726"><pointProperty><Point><coordinates>227.56,32.39</coordinates></Point></pointProperty></Node>
<Node g:id="2730"><pointProperty><Point><coordinates>229.46,16.11</coordinates></Point></pointProperty></Node>
<Node g:id="2731"><pointProperty><Point><coordinates>229.21,18.5</coordinates></Point></pointProperty></Node>
<Node g:id="2735"><pointProperty><Point><coordinates>253.46,49.29</coordinates></Point></pointProperty></Node>
<Node g:id="2736"><pointProperty><Point><coordinates>255.83,49.7</coordinates></Point></pointProperty></Node>
<Node g:id="2740"><pointProperty><Point><coordinates>254.07,59.91</coordinates></Point></pointProperty></Node>
<Node g:id="2741"><pointProperty><Point><coordinates>251.7,59.5</coordinates></Point></pointProperty></Node>
<Node g:id="2745"><pointProperty><Point><coordinates>245.25,57.86</coordinates></Point></pointProperty></Node>
<Node g:id="2746"><pointProperty><Point><coordinates>242.88,57.45</coordinates></Point></pointProperty></Node>
<Node g:id="2750"><pointProperty><Point><coordinates>253.78,74.0</coordinates></Point></pointProperty></Node>
<Node g:id="2751"><pointProperty><Point><coordinates>254.37,71.68</coordinates></Point></pointProperty></Node>
<Node g:id="2755"><pointProperty><Point><coordinates>251.31,82.07</coordinates></Point></pointProperty></Node>
<Node g:id="2756"><pointProperty><Point><coordinates>251.89,79.74</coordinates></Point></pointProperty></Node>
<Node g:id="2760"><pointProperty><Point><coordinates>236.88,56.93</coordinates></Point></pointProperty></Node>
<Node g:id="2761"><pointProperty><Point><coordinates>234.51,56.53</coordinates></Point></pointProperty></Node>
<Node g:id="2765"><pointProperty><Point><coordinates>228.62,55.28</coordinates></Point></pointProperty></Node>
<Node g:id="2766"><pointProperty><Point><coordinates>226.26,54.88</coordinates></Point></pointProperty></Node>
<Node g:id="2770"><pointProperty><Point><coordinates>249.25,91.0</coordinates></Point></pointProperty></Node>
<Node g:id="2771"><pointProperty><Point><coordinates>249.83,88.67</coordinates></Point></pointProperty></Node>
<Node g:id="2775"><pointProperty><Point><coordinates>232.43,94.6</coordinates></Point></pointProperty></Node>
<Node g:id="2776"><pointProperty><Point><coordinates>234.82,94.7</coordinates></Point></pointProperty></Node>
<Node g:id="2780"><pointProperty><Point><coordinates>218.71,93.82</coordinates></Point></pointProperty></Node>
<Node g:id="2781"><pointProperty><Point><coordinates>221.11,93.92</coordinates></Point></pointProperty></Node>
<Node g:id="2785"><pointProperty><Point><coordinates>211.16,120.97</coordinates></Point></pointProperty></Node>
<Node g:id="2786"><pointProperty><Point><coordinates>210.42,123.25</coordinates></Point></pointProperty></Node>
<Node g:id="2790"><pointProperty><Point><coordinates>223.57,110.45</coordinates></Point></pointProperty></Node>
<Node g:id="2791"><pointProperty><Point><coordinates>221.17,110.35</coordinates></Point></pointProperty></Node>
<Node g:id="2795"><pointProperty><Point><coordinates>242.98,128.53</coordinates></Point></pointProperty></Node>
<Node g:id="2796"><pointProperty><Point><coordinates>243.29,126.15</coordinates></Point></pointProperty></Node>
<Node g:id="2800"><pointProperty><Point><coordinates>244.06,118.99</coordinates></Point></pointProperty></Node>
<Node g:id="2801"><pointProperty><Point><coordinates>244.37,116.61</coordinates></Point></pointProperty></Node>
<Node g:id="2805"><pointProperty><Point><coordinates>237.38,110.31</coordinates></Point></pointProperty></Node>
<Node g:id="2806"><pointProperty><Point><coordinates>234.99,110.21</coordinates></Point></pointProperty></Node>
<Node g:id="2810"><pointProperty><Point><coordinates>206.72,137.93</coordinates></Point></pointProperty></Node>
<Node g:id="2811"><pointProperty><Point><coordinates>206.16,140.27</coordinates></Point></pointProperty></Node>
<Node g:id="2815"><pointProperty><Point><coordinates>239.61,146.31</coordinates></Point></pointProperty></Node>
<Node g:id="2816"><pointProperty><Point><coordinates>240.1,143.96</coordinates></Point></pointProperty></Node>
<Node g:id="2820"><pointProperty><Point><coordinates>204.21,148.05</coordinates></Point></pointProperty></Node>
<Node g:id="2821"><pointProperty><Point><coordinates>203.65,150.39</coordinates></Point></pointProperty></Node>
<Node g:id="2825"><pointProperty><Point><coordinates>204.43,169.94</coordinates></Point></pointProperty></Node>
<Node g:id="2826"><pointProperty><Point><coordinates>206.83,170.09</coordinates></Point></pointProperty></Node>
<Node g:id="2830"><pointProperty><Point><coordinates>236.44,163.13</coordinates></Point></pointProperty></Node>
<Node g:id="2831"><pointProperty><Point><coordinates>236.93,160.78</coordinates></Point></pointProperty></Node>
<Node g:id="2835"><pointProperty><Point><coordinates>226.61,180.67</coordinates></Point></pointProperty></Node>
<Node g:id="2836"><pointProperty><Point><coordinates>224.22,180.52</coordinates></Point></pointProperty></Node>
<Node g:id="2840"><pointProperty><Point><coordinates>229.76,188.91</coordinates></Point></pointProperty></Node>
<Node g:id="2841"><pointProperty><Point><coordinates>230.41,186.6</coordinates></Point></pointProperty></Node>
<Node g:id="2845"><pointProperty><Point><coordinates>221.96,200.44</coordinates></Point></pointProperty></Node>
<Node g:id="2846"><pointProperty><Point><coordinates>224.36,200.39</coordinates></Point></pointProperty></Node>
<Node g:id="2850"><pointProperty><Point><coordinates>203.1,178.64</coordinates></Point></pointProperty></Node>
<Node g:id="2851"><pointProperty><Point><coordinates>200.7,178.49</coordinates></Point></pointProperty></Node>
<Node g:id="2855"><pointProperty><Point><coordinates>191.05,201.59</coordinates></Point></pointProperty></Node>
<Node g:id="2856"><pointProperty><Point><coordinates>193.45,201.54</coordinates></Point></pointProperty></Node>
<Node g:id="2860"><pointProperty><Point><coordinates>200.98,201.24</coordinates></Point></pointProperty></Node>
<Node g:id="2861"><pointProperty><Point><coordinates>203.38,201.19</coordinates></Point></pointProperty></Node>
<Node g:id="2865"><pointProperty><Point><coordinates>211.0,179.2</coordinates></Point></pointProperty></Node>
<Node g:id="2866"><pointProperty><Point><coordinates>208.61,179.05</coordinates></Point></pointProperty></Node>
<Node g:id="2870"><pointProperty><Point><coordinates>209.82,201.15</coordinates></Point></pointProperty></Node>
<Node g:id="2871"><pointProperty><Point><coordinates>212.22,201.1</coordinates></Point></pointProperty></Node>
<Node g:id="2875"><pointProperty><Point><coordinates>197.22,210.9</coordinates></Point></pointProperty></Node>
<Node g:id="2876"><pointProperty><Point><coordinates>194.83,210.95</coordinates></Point></pointProperty></Node>
<Node g:id="2880"><pointProperty><Point><coordinates>187.89,232.26</coordinates></Point></pointProperty></Node>
<Node g:id="2881"><pointProperty><Point><coordinates>187.68,234.65</coordinates></Point></pointProperty></Node>
<Node g:id="2885"><pointProperty><Point><coordinates>220.82,210.39</coordinates></Point></pointProperty></Node>
<Node g:id="2886"><pointProperty><Point><coordinates>218.42,210.44</coordinates></Point></pointProperty></Node>
<Node g:id="2890"><pointProperty><Point><coordinates>265.09,92.72</coordinates></Point></pointProperty></Node>
<Node g:id="2891"><pointProperty><Point><coordinates>264.5,95.05</coordinates></Point></pointProperty></Node>
<Node g:id="2895"><pointProperty><Point><coordinates>267.2,82.93</coordinates></Point></pointProperty></Node>
<Node g:id="2896"><pointProperty><Point><coordinates>266.61,85.26</coordinates></Point></pointProperty></Node>
<Node g:id="2900"><pointProperty><Point><coordinates>278.11,98.67</coordinates></Point></pointProperty></Node>
<Node g:id="2901"><pointProperty><Point><coordinates>280.49,99.0</coordinates></Point></pointProperty></Node>
<Node g:id="2905"><pointProperty><Point><coordinates>270.75,71.18</coordinates></Point></pointProperty></Node>
<Node g:id="2906"><pointProperty><Point><coordinates>270.16,73.51</coordinates></Point></pointProperty></Node>
<Node g:id="2910"><pointProperty><Point><coordinates>278.54,114.7</coordinates></Point></pointProperty></Node>
<Node g:id="2911"><pointProperty><Point><coordinates>276.16,114.37</coordinates></Point></pointProperty></Node>
<Node g:id="2915"><pointProperty><Point><coordinates>259.45,124.71</coordinates></Point></pointProperty></Node>
<Node g:id="2916"><pointProperty><Point><coordinates>259.14,127.09</coordinates></Point></pointProperty></Node>
<Node g:id="2920"><pointProperty><Point><coordinates>252.38,164.56</coordinates></Point></pointProperty></Node>
<Node g:id="2921"><pointProperty><Point><coordinates>251.89,166.91</coordinates></Point></pointProperty></Node>
<Node g:id="2925"><pointProperty><Point><coordinates>273.36,137.82</coordinates></Point></pointProperty></Node>
<Node g:id="2926"><pointProperty><Point><coordinates>271.0,138.24</coordinates></Point></pointProperty></Node>
<Node g:id="2930"><pointProperty><Point><coordinates>247.4,185.66</coordinates></Point></pointProperty></Node>
<Node g:id="2931"><pointProperty><Point><coordinates>246.75,187.97</coordinates></Point></pointProperty></Node>
<Node g:id="2935"><pointProperty><Point><coordinates>243.29,199.58</coordinates></Point></pointProperty></Node>
<Node g:id="2936"><pointProperty><Point><coordinates>242.64,201.89</coordinates></Point></pointProperty></Node>
<Node g:id="2940"><pointProperty><Point><coordinates>267.0,177.89</coordinates></Point></pointProperty></Node>
<Node g:id="2941"><pointProperty><Point><coordinates>264.62,178.19</coordinates></Point></pointProperty></Node>
<Node g:id="2945"><pointProperty><Point><coordinates>258.88,178.87</coordinates></Point></pointProperty></Node>
<Node g:id="2946"><pointProperty><Point><coordinates>256.5,179.18</coordinates></Point></pointProperty></Node>
<Node g:id="2950"><pointProperty><Point><coordinates>31.39,62.13</coordinates></Point></pointProperty></Node>
<Node g:id="2951"><pointProperty><Point><coordinates>30.26,45.82</coordinates></Point></pointProperty></Node>
<Node g:id="2952"><pointProperty><Point><coordinates>42.13,46.04</coordinates></Point></pointProperty></Node>
<Node g:id="2953"><pointProperty><Point><coordinates>41.83,62.32</coordinates></Point></pointProperty></Node>
<Node g:id="2959"><pointProperty><Point><coordinates>20.67,61.56</coordinates></Point></pointProperty></Node>
<Node g:id="2960"><pointProperty><Point><coordinates>19.8,49.04</coordinates></Point></pointProperty></Node>
<Node g:id="2961"><pointProperty><Point><coordinates>28.7,49.2</coordinates></Point></pointProperty></Node>
<Node g:id="2962"><pointProperty><Point><coordinates>29.57,61.72</coordinates></Point></pointProperty></Node>
<Node g:id="2968"><pointProperty><Point><coordinates>42.91,62.0</coordinates></Point></pointProperty></Node>
<Node g:id="2969"><pointProperty><Point><coordinates>43.1,51.55</coordinates></Point></pointProperty></Node>
<Node g:id="2970"><pointProperty><Point><coordinates>58.62,50.43</coordinates></Point></pointProperty></Node>
<Node g:id="2971"><pointProperty><Point><coordinates>59.47,62.3</coordinates></Point></pointProperty></Node>
<Node g:id="2977"><pointProperty><Point><coordinates>58.99,49.38</coordinates></Point></pointProperty></Node>
<Node g:id="2978"><pointProperty><Point><coordinates>43.51,50.5</coordinates></Point></pointProperty></Node>
<Node g:id="2979"><pointProperty><Point><coordinates>43.84,32.38</coordinates></Point></pointProperty></Node>
<Node g:id="2980"><pointProperty><Point><coordinates>57.69,31.42</coordinates></Point></pointProperty></Node>
<Node g:id="2986"><pointProperty><Point><coordinates>8.01,61.33</coordinates></Point></pointProperty></Node>
<Node g:id="2987"><pointProperty><Point><coordinates>0.0,42.0</coordinates></Point></pointProperty></Node>
<Node g:id="2988"><pointProperty><Point><coordinates>17.85,42.32</coordinates></Point></pointProperty></Node>
<Node g:id="2989"><pointProperty><Point><coordinates>19.19,61.54</coordinates></Point></pointProperty></Node>
<Node g:id="2995"><pointProperty><Point><coordinates>60.49,77.89</coordinates></Point></pointProperty></Node>
<Node g:id="2996"><pointProperty><Point><coordinates>60.6,82.77</coordinates></Point></pointProperty></Node>
<Node g:id="2997"><pointProperty><Point><coordinates>51.15,82.6</coordinates></Point></pointProperty></Node>
<Node g:id="2998"><pointProperty><Point><coordinates>51.24,77.72</coordinates></Point></pointProperty></Node>
<Node g:id="3004"><pointProperty><Point><coordinates>50.4,90.43</coordinates></Point></pointProperty></Node>
<Node g:id="3005"><pointProperty><Point><coordinates>50.51,84.64</coordinates></Point></pointProperty></Node>
<Node g:id="3006"><pointProperty><Point><coordinates>60.72,84.82</coordinates></Point></pointProperty></Node>
<Node g:id="3007"><pointProperty><Point><coordinates>60.83,89.3</coordinates></Point></pointProperty></Node>
<Node g:id="3013"><pointProperty><Point><coordinates>43.25,90.91</coordinates></Point></pointProperty></Node>
<Node g:id="3014"><pointProperty><Point><coordinates>43.42,81.29</coordinates></Point></pointProperty></Node>
<Node g:id="3015"><pointProperty><Point><coordinates>49.73,80.61</coordinates></Point></pointProperty></Node>
<Node g:id="3016"><pointProperty><Point><coordinates>49.55,90.23</coordinates></Point></pointProperty></Node>
<Node g:id="3022"><pointProperty><Point><coordinates>25.08,92.99</coordinates></Point></pointProperty></Node>
<Node g:id="3023"><pointProperty><Point><coordinates>25.26,83.25</coordinates></Point></pointProperty></Node>
<Node g:id="3024"><pointProperty><Point><coordinates>29.33,82.81</coordinates></Point></pointProperty></Node>
<Node g:id="3025"><pointProperty><Point><coordinates>30.37,92.41</coordinates></Point></pointProperty></Node>
<Node g:id="3031"><pointProperty><Point><coordinates>41.79,77.65</coordinates></Point></pointProperty></Node>
<Node g:id="3032"><pointProperty><Point><coordinates>41.7,82.7</coordinates></Point></pointProperty></Node>
<Node g:id="3033"><pointProperty><Point><coordinates>31.04,83.85</coordinates></Point></pointProperty></Node>
<Node g:id="3034"><pointProperty><Point><coordinates>30.35,77.44</coordinates></Point></pointProperty></Node>
<Node g:id="3040"><pointProperty><Point><coordinates>32.08,92.15</coordinates></Point></pointProperty></Node>
<Node g:id="3041"><pointProperty><Point><coordinates>31.33,85.19</coordinates></Point></pointProperty></Node>
<Node g:id="3042"><pointProperty><Point><coordinates>41.81,84.06</coordinates></Point></pointProperty></Node>
<Node g:id="3043"><pointProperty><Point><coordinates>41.68,91.11</coordinates></Point></pointProperty></Node>
<Node g:id="3049"><pointProperty><Point><coordinates>23.56,77.39</coordinates></Point></pointProperty></Node>
<Node g:id="3050"><pointProperty><Point><coordinates>23.49,81.08</coordinates></Point></pointProperty></Node>
<Node g:id="3051"><pointProperty><Point><coordinates>12.48,82.52</coordinates></Point></pointProperty></Node>
<Node g:id="3052"><pointProperty><Point><coordinates>11.79,77.17</coordinates></Point></pointProperty></Node>
<Node g:id="3058"><pointProperty><Point><coordinates>14.37,94.22</coordinates></Point></pointProperty></Node>
<Node g:id="3059"><pointProperty><Point><coordinates>12.95,83.34</coordinates></Point></pointProperty></Node>
<Node g:id="3060"><pointProperty><Point><coordinates>23.53,81.96</coordinates></Point></pointProperty></Node>
<Node g:id="3061"><pointProperty><Point><coordinates>23.32,93.25</coordinates></Point></pointProperty></Node>
<Node g:id="3067"><pointProperty><Point><coordinates>48.5,130.56</coordinates></Point></pointProperty></Node>
<Node g:id="3068"><pointProperty><Point><coordinates>46.47,111.76</coordinates></Point></pointProperty></Node>
<Node g:id="3069"><pointProperty><Point><coordinates>61.91,112.41</coordinates></Point></pointProperty></Node>
<Node g:id="3070"><pointProperty><Point><coordinates>59.2,131.02</coordinates></Point></pointProperty></Node>
<Node g:id="3076"><pointProperty><Point><coordinates>64.45,97.89</coordinates></Point></pointProperty></Node>
<Node g:id="3077"><pointProperty><Point><coordinates>62.51,111.11</coordinates></Point></pointProperty></Node>
<Node g:id="3078"><pointProperty><Point><coordinates>50.07,109.3</coordinates></Point></pointProperty></Node>
<Node g:id="3079"><pointProperty><Point><coordinates>49.74,106.28</coordinates></Point></pointProperty></Node>
<Node g:id="3080"><pointProperty><Point><coordinates>45.43,105.65</coordinates></Point></pointProperty></Node>
<Node g:id="3081"><pointProperty><Point><coordinates>44.82,100.01</coordinates></Point></pointProperty></Node>
<Node g:id="3089"><pointProperty><Point><coordinates>10.79,129.28</coordinates></Point></pointProperty></Node>
<Node g:id="3090"><pointProperty><Point><coordinates>11.94,120.12</coordinates></Point></pointProperty></Node>
<Node g:id="3091"><pointProperty><Point><coordinates>25.4,120.69</coordinates></Point></pointProperty></Node>
<Node g:id="3092"><pointProperty><Point><coordinates>25.01,129.88</coordinates></Point></pointProperty></Node>
<Node g:id="3098"><pointProperty><Point><coordinates>26.37,101.95</coordinates></Point></pointProperty></Node>
<Node g:id="3099"><pointProperty><Point><coordinates>25.86,114.24</coordinates></Point></pointProperty></Node>
<Node g:id="3100"><pointProperty><Point><coordinates>12.81,115.65</coordinates></Point></pointProperty></Node>
<Node g:id="3101"><pointProperty><Point><coordinates>14.37,103.25</coordinates></Point></pointProperty></Node>
<Node g:id="3107"><pointProperty><Point><coordinates>26.29,129.53</coordinates></Point></pointProperty></Node>
<Node g:id="3108"><pointProperty><Point><coordinates>26.65,121.03</coordinates></Point></pointProperty></Node>
<Node g:id="3109"><pointProperty><Point><coordinates>45.9,118.96</coordinates></Point></pointProperty></Node>
<Node g:id="3110"><pointProperty><Point><coordinates>47.13,130.41</coordinates></Point></pointProperty></Node>
<Node g:id="3116"><pointProperty><Point><coordinates>43.47,99.89</coordinates></Point></pointProperty></Node>
<Node g:id="3117"><pointProperty><Point><coordinates>45.35,117.27</coordinates></Point></pointProperty></Node>
<Node g:id="3118"><pointProperty><Point><coordinates>27.09,119.24</coordinates></Point></pointProperty></Node>
<Node g:id="3119"><pointProperty><Point><coordinates>27.83,101.58</coordinates></Point></pointProperty></Node>
<Node g:id="3125"><pointProperty><Point><coordinates>42.65,174.87</coordinates></Point></pointProperty></Node>
<Node g:id="3126"><pointProperty><Point><coordinates>32.13,173.48</coordinates></Point></pointProperty></Node>
<Node g:id="3127"><pointProperty><Point><coordinates>32.33,168.81</coordinates></Point></pointProperty></Node>
<Node g:id="3128"><pointProperty><Point><coordinates>27.39,168.16</coordinates></Point></pointProperty></Node>
<Node g:id="3129"><pointProperty><Point><coordinates>27.84,157.62</coordinates></Point></pointProperty></Node>
<Node g:id="3130"><pointProperty><Point><coordinates>46.17,163.1</coordinates></Point></pointProperty></Node>
<Node g:id="3138"><pointProperty><Point><coordinates>46.3,161.45</coordinates></Point></pointProperty></Node>
<Node g:id="3139"><pointProperty><Point><coordinates>35.59,158.24</coordinates></Point></pointProperty></Node>
<Node g:id="3140"><pointProperty><Point><coordinates>37.97,150.28</coordinates></Point></pointProperty></Node>
<Node g:id="3141"><pointProperty><Point><coordinates>48.68,153.48</coordinates></Point></pointProperty></Node>
<Node g:id="3147"><pointProperty><Point><coordinates>53.04,140.45</coordinates></Point></pointProperty></Node>
<Node g:id="3148"><pointProperty><Point><coordinates>49.49,152.31</coordinates></Point></pointProperty></Node>
<Node g:id="3149"><pointProperty><Point><coordinates>28.42,146.01</coordinates></Point></pointProperty></Node>
<Node g:id="3150"><pointProperty><Point><coordinates>28.7,139.42</coordinates></Point></pointProperty></Node>
<Node g:id="3156"><pointProperty><Point><coordinates>17.35,138.57</coordinates></Point></pointProperty></Node>
<Node g:id="3157"><pointProperty><Point><coordinates>16.07,148.24</coordinates></Point></pointProperty></Node>
<Node g:id="3158"><pointProperty><Point><coordinates>9.15,147.95</coordinates></Point></pointProperty></Node>
<Node g:id="3159"><pointProperty><Point><coordinates>10.23,138.27</coordinates></Point></pointProperty></Node>
<Node g:id="3165"><pointProperty><Point><coordinates>26.87,139.09</coordinates></Point></pointProperty></Node>
<Node g:id="3166"><pointProperty><Point><coordinates>26.15,156.03</coordinates></Point></pointProperty></Node>
<Node g:id="3167"><pointProperty><Point><coordinates>16.62,155.63</coordinates></Point></pointProperty></Node>
<Node g:id="3168"><pointProperty><Point><coordinates>18.85,138.75</coordinates></Point></pointProperty></Node>
<Node g:id="3174"><pointProperty><Point><coordinates>61.04,25.27</coordinates></Point></pointProperty></Node>
<Node g:id="3175"><pointProperty><Point><coordinates>53.14,4.92</coordinates></Point></pointProperty></Node>
<Node g:id="3176"><pointProperty><Point><coordinates>72.94,3.57</coordinates></Point></pointProperty></Node>
<Node g:id="3177"><pointProperty><Point><coordinates>74.71,3.49</coordinates></Point></pointProperty></Node>
<Node g:id="3178"><pointProperty><Point><coordinates>75.7,24.58</coordinates></Point></pointProperty></Node>
<Node g:id="3185"><pointProperty><Point><coordinates>77.71,24.3</coordinates></Point></pointProperty></Node>
<Node g:id="3186"><pointProperty><Point><coordinates>77.37,17.03</coordinates></Point></pointProperty></Node>
<Node g:id="3187"><pointProperty><Point><coordinates>84.55,14.27</coordinates></Point></pointProperty></Node>
<Node g:id="3188"><pointProperty><Point><coordinates>88.22,23.81</coordinates></Point></pointProperty></Node>
<Node g:id="3194"><pointProperty><Point><coordinates>84.19,12.84</coordinates></Point></pointProperty></Node>
<Node g:id="3195"><pointProperty><Point><coordinates>76.73,15.71</coordinates></Point></pointProperty></Node>
<Node g:id="3196"><pointProperty><Point><coordinates>76.16,3.52</coordinates></Point></pointProperty></Node>
<Node g:id="3197"><pointProperty><Point><coordinates>80.49,3.23</coordinates></Point></pointProperty></Node>
<Node g:id="3203"><pointProperty><Point><coordinates>93.52,63.78</coordinates></Point></pointProperty></Node>
<Node g:id="3204"><pointProperty><Point><coordinates>69.45,62.69</coordinates></Point></pointProperty></Node>
<Node g:id="3205"><pointProperty><Point><coordinates>68.49,49.42</coordinates></Point></pointProperty></Node>
<Node g:id="3206"><pointProperty><Point><coordinates>92.25,47.55</coordinates></Point></pointProperty></Node>
<Node g:id="3212"><pointProperty><Point><coordinates>68.01,35.12</coordinates></Point></pointProperty></Node>
<Node g:id="3213"><pointProperty><Point><coordinates>91.06,34.04</coordinates></Point></pointProperty></Node>
<Node g:id="3214"><pointProperty><Point><coordinates>91.59,40.84</coordinates></Point></pointProperty></Node>
<Node g:id="3215"><pointProperty><Point><coordinates>84.05,41.44</coordinates></Point></pointProperty></Node>
<Node g:id="3216"><pointProperty><Point><coordinates>84.43,46.36</coordinates></Point></pointProperty></Node>
<Node g:id="3217"><pointProperty><Point><coordinates>68.91,47.57</coordinates></Point></pointProperty></Node>
<Node g:id="3225"><pointProperty><Point><coordinates>93.26,93.45</coordinates></Point></pointProperty></Node>
<Node g:id="3226"><pointProperty><Point><coordinates>87.91,92.39</coordinates></Point></pointProperty></Node>
<Node g:id="3227"><pointProperty><Point><coordinates>88.09,88.32</coordinates></Point></pointProperty></Node>
<Node g:id="3228"><pointProperty><Point><coordinates>84.3,87.57</coordinates></Point></pointProperty></Node>
<Node g:id="3229"><pointProperty><Point><coordinates>84.67,79.44</coordinates></Point></pointProperty></Node>
<Node g:id="3230"><pointProperty><Point><coordinates>93.92,79.85</coordinates></Point></pointProperty></Node>
<Node g:id="3238"><pointProperty><Point><coordinates>70.83,89.19</coordinates></Point></pointProperty></Node>
<Node g:id="3239"><pointProperty><Point><coordinates>70.57,78.47</coordinates></Point></pointProperty></Node>
<Node g:id="3240"><pointProperty><Point><coordinates>83.24,79.04</coordinates></Point></pointProperty></Node>
<Node g:id="3241"><pointProperty><Point><coordinates>82.67,91.53</coordinates></Point></pointProperty></Node>
<Node g:id="3247"><pointProperty><Point><coordinates>87.42,120.56</coordinates></Point></pointProperty></Node>
<Node g:id="3248"><pointProperty><Point><coordinates>74.91,118.73</coordinates></Point></pointProperty></Node>
<Node g:id="3249"><pointProperty><Point><coordinates>76.21,112.15</coordinates></Point></pointProperty></Node>
<Node g:id="3250"><pointProperty><Point><coordinates>88.69,115.02</coordinates></Point></pointProperty></Node>
<Node g:id="3256"><pointProperty><Point><coordinates>89.59,113.44</coordinates></Point></pointProperty></Node>
<Node g:id="3257"><pointProperty><Point><coordinates>85.88,112.59</coordinates></Point></pointProperty></Node>
<Node g:id="3258"><pointProperty><Point><coordinates>87.98,101.97</coordinates></Point></pointProperty></Node>
<Node g:id="3259"><pointProperty><Point><coordinates>92.04,102.77</coordinates></Point></pointProperty></Node>
<Node g:id="3265"><pointProperty><Point><coordinates>86.31,101.66</coordinates></Point></pointProperty></Node>
<Node g:id="3266"><pointProperty><Point><coordinates>84.21,112.29</coordinates></Point></pointProperty></Node>
<Node g:id="3267"><pointProperty><Point><coordinates>76.24,110.46</coordinates></Point></pointProperty></Node>
<Node g:id="3268"><pointProperty><Point><coordinates>78.29,100.07</coordinates></Point></pointProperty></Node>
<Node g:id="3274"><pointProperty><Point><coordinates>77.19,99.71</coordinates></Point></pointProperty></Node>
<Node g:id="3275"><pointProperty><Point><coordinates>74.86,111.51</coordinates></Point></pointProperty></Node>
<Node g:id="3276"><pointProperty><Point><coordinates>64.17,109.4</coordinates></Point></pointProperty></Node>
<Node g:id="3277"><pointProperty><Point><coordinates>65.91,97.48</coordinates></Point></pointProperty></Node>
<Node g:id="3283"><pointProperty><Point><coordinates>71.21,133.12</coordinates></Point></pointProperty></Node>
<Node g:id="3284"><pointProperty><Point><coordinates>72.62,123.47</coordinates></Point></pointProperty></Node>
<Node g:id="3285"><pointProperty><Point><coordinates>79.84,124.48</coordinates></Point></pointProperty></Node>
<Node g:id="3286"><pointProperty><Point><coordinates>78.49,134.14</coordinates></Point></pointProperty></Node>
<Node g:id="3292"><pointProperty><Point><coordinates>84.32,134.77</coordinates></Point></pointProperty></Node>
<Node g:id="3293"><pointProperty><Point><coordinates>79.99,134.16</coordinates></Point></pointProperty></Node>
<Node g:id="3294"><pointProperty><Point><coordinates>81.73,121.69</coordinates></Point></pointProperty></Node>
<Node g:id="3295"><pointProperty><Point><coordinates>87.14,122.48</coordinates></Point></pointProperty></Node>
<Node g:id="3301"><pointProperty><Point><coordinates>60.68,131.73</coordinates></Point></pointProperty></Node>
<Node g:id="3302"><pointProperty><Point><coordinates>62.61,118.52</coordinates></Point></pointProperty></Node>
<Node g:id="3303"><pointProperty><Point><coordinates>71.91,119.87</coordinates></Point></pointProperty></Node>
<Node g:id="3304"><pointProperty><Point><coordinates>69.99,133.03</coordinates></Point></pointProperty></Node>
<Node g:id="3310"><pointProperty><Point><coordinates>73.87,167.96</coordinates></Point></pointProperty></Node>
<Node g:id="3311"><pointProperty><Point><coordinates>66.15,165.65</coordinates></Point></pointProperty></Node>
<Node g:id="3312"><pointProperty><Point><coordinates>68.5,158.19</coordinates></Point></pointProperty></Node>
<Node g:id="3313"><pointProperty><Point><coordinates>76.19,160.61</coordinates></Point></pointProperty></Node>
<Node g:id="3319"><pointProperty><Point><coordinates>59.41,155.03</coordinates></Point></pointProperty></Node>
<Node g:id="3320"><pointProperty><Point><coordinates>67.37,157.54</coordinates></Point></pointProperty></Node>
<Node g:id="3321"><pointProperty><Point><coordinates>65.01,165.02</coordinates></Point></pointProperty></Node>
<Node g:id="3322"><pointProperty><Point><coordinates>57.13,162.66</coordinates></Point></pointProperty></Node>
<Node g:id="3328"><pointProperty><Point><coordinates>53.82,172.16</coordinates></Point></pointProperty></Node>
<Node g:id="3329"><pointProperty><Point><coordinates>56.33,163.77</coordinates></Point></pointProperty></Node>
<Node g:id="3330"><pointProperty><Point><coordinates>74.19,169.12</coordinates></Point></pointProperty></Node>
<Node g:id="3331"><pointProperty><Point><coordinates>72.08,175.78</coordinates></Point></pointProperty></Node>
<Node g:id="3337"><pointProperty><Point><coordinates>77.31,159.08</coordinates></Point></pointProperty></Node>
<Node g:id="3338"><pointProperty><Point><coordinates>73.34,157.82</coordinates></Point></pointProperty></Node>
<Node g:id="3339"><pointProperty><Point><coordinates>75.46,142.62</coordinates></Point></pointProperty></Node>
<Node g:id="3340"><pointProperty><Point><coordinates>82.21,143.56</coordinates></Point></pointProperty></Node>
<Node g:id="3346"><pointProperty><Point><coordinates>61.57,147.21</coordinates></Point></pointProperty></Node>
<Node g:id="3347"><pointProperty><Point><coordinates>72.97,148.81</coordinates></Point></pointProperty></Node>
<Node g:id="3348"><pointProperty><Point><coordinates>71.88,156.58</coordinates></Point></pointProperty></Node>
<Node g:id="3349"><pointProperty><Point><coordinates>71.65,157.35</coordinates></Point></pointProperty></Node>
<Node g:id="3350"><pointProperty><Point><coordinates>59.66,153.57</coordinates></Point></pointProperty></Node>
<Node g:id="3357"><pointProperty><Point><coordinates>73.75,142.67</coordinates></Point></pointProperty></Node>
<Node g:id="3358"><pointProperty><Point><coordinates>73.08,147.41</coordinates></Point></pointProperty></Node>
<Node g:id="3359"><pointProperty><Point><coordinates>61.67,145.82</coordinates></Point></pointProperty></Node>
<Node g:id="3360"><pointProperty><Point><coordinates>63.06,141.18</coordinates></Point></pointProperty></Node>
<Node g:id="3366"><pointProperty><Point><coordinates>52.73,221.95</coordinates></Point></pointProperty></Node>
<Node g:id="3367"><pointProperty><Point><coordinates>36.08,217.09</coordinates></Point></pointProperty></Node>
<Node g:id="3368"><pointProperty><Point><coordinates>42.06,202.59</coordinates></Point></pointProperty></Node>
<Node g:id="3369"><pointProperty><Point><coordinates>58.0,209.16</coordinates></Point></pointProperty></Node>
<Node g:id="3375"><pointProperty><Point><coordinates>59.19,207.72</coordinates></Point></pointProperty></Node>
<Node g:id="3376"><pointProperty><Point><coordinates>42.87,200.99</coordinates></Point></pointProperty></Node>
<Node g:id="3377"><pointProperty><Point><coordinates>46.08,193.18</coordinates></Point></pointProperty></Node>
<Node g:id="3378"><pointProperty><Point><coordinates>52.08,195.66</coordinates></Point></pointProperty></Node>
<Node g:id="3379"><pointProperty><Point><coordinates>54.15,190.65</coordinates></Point></pointProperty></Node>
<Node g:id="3380"><pointProperty><Point><coordinates>64.47,194.9</coordinates></Point></pointProperty></Node>
<Node g:id="3388"><pointProperty><Point><coordinates>68.26,184.82</coordinates></Point></pointProperty></Node>
<Node g:id="3389"><pointProperty><Point><coordinates>65.92,190.49</coordinates></Point></pointProperty></Node>
<Node g:id="3390"><pointProperty><Point><coordinates>60.19,188.13</coordinates></Point></pointProperty></Node>
<Node g:id="3391"><pointProperty><Point><coordinates>59.05,190.89</coordinates></Point></pointProperty></Node>
<Node g:id="3392"><pointProperty><Point><coordinates>45.63,185.35</coordinates></Point></pointProperty></Node>
<Node g:id="3393"><pointProperty><Point><coordinates>47.12,180.62</coordinates></Point></pointProperty></Node>
<Node g:id="3401"><pointProperty><Point><coordinates>112.64,24.78</coordinates></Point></pointProperty></Node>
<Node g:id="3402"><pointProperty><Point><coordinates>113.42,14.15</coordinates></Point></pointProperty></Node>
<Node g:id="3403"><pointProperty><Point><coordinates>123.54,15.13</coordinates></Point></pointProperty></Node>
<Node g:id="3404"><pointProperty><Point><coordinates>122.51,25.74</coordinates></Point></pointProperty></Node>
<Node g:id="3410"><pointProperty><Point><coordinates>124.15,25.91</coordinates></Point></pointProperty></Node>
<Node g:id="3411"><pointProperty><Point><coordinates>124.84,18.87</coordinates></Point></pointProperty></Node>
<Node g:id="3412"><pointProperty><Point><coordinates>136.67,16.86</coordinates></Point></pointProperty></Node>
<Node g:id="3413"><pointProperty><Point><coordinates>138.44,27.3</coordinates></Point></pointProperty></Node>
<Node g:id="3419"><pointProperty><Point><coordinates>136.78,15.89</coordinates></Point></pointProperty></Node>
<Node g:id="3420"><pointProperty><Point><coordinates>124.78,17.93</coordinates></Point></pointProperty></Node>
<Node g:id="3421"><pointProperty><Point><coordinates>125.97,5.71</coordinates></Point></pointProperty></Node>
<Node g:id="3422"><pointProperty><Point><coordinates>135.16,6.38</coordinates></Point></pointProperty></Node>
<Node g:id="3428"><pointProperty><Point><coordinates>95.72,3.06</coordinates></Point></pointProperty></Node>
<Node g:id="3429"><pointProperty><Point><coordinates>112.71,4.31</coordinates></Point></pointProperty></Node>
<Node g:id="3430"><pointProperty><Point><coordinates>111.17,25.34</coordinates></Point></pointProperty></Node>
<Node g:id="3431"><pointProperty><Point><coordinates>105.07,24.75</coordinates></Point></pointProperty></Node>
<Node g:id="3432"><pointProperty><Point><coordinates>103.23,22.59</coordinates></Point></pointProperty></Node>
<Node g:id="3439"><pointProperty><Point><coordinates>139.63,71.73</coordinates></Point></pointProperty></Node>
<Node g:id="3440"><pointProperty><Point><coordinates>115.47,66.69</coordinates></Point></pointProperty></Node>
<Node g:id="3441"><pointProperty><Point><coordinates>116.96,51.37</coordinates></Point></pointProperty></Node>
<Node g:id="3442"><pointProperty><Point><coordinates>139.92,51.71</coordinates></Point></pointProperty></Node>
<Node g:id="3448"><pointProperty><Point><coordinates>139.69,37.9</coordinates></Point></pointProperty></Node>
<Node g:id="3449"><pointProperty><Point><coordinates>139.52,49.58</coordinates></Point></pointProperty></Node>
<Node g:id="3450"><pointProperty><Point><coordinates>117.38,49.26</coordinates></Point></pointProperty></Node>
<Node g:id="3451"><pointProperty><Point><coordinates>118.69,35.85</coordinates></Point></pointProperty></Node>
<Node g:id="3457"><pointProperty><Point><coordinates>105.69,34.64</coordinates></Point></pointProperty></Node>
<Node g:id="3458"><pointProperty><Point><coordinates>116.72,35.72</coordinates></Point></pointProperty></Node>
<Node g:id="3459"><pointProperty><Point><coordinates>113.72,66.54</coordinates></Point></pointProperty></Node>
<Node g:id="3460"><pointProperty><Point><coordinates>109.01,65.56</coordinates></Point></pointProperty></Node>
<Node g:id="3461"><pointProperty><Point><coordinates>108.03,64.57000000000001</coordinates></Point></pointProperty></Node>
<Node g:id="3468"><pointProperty><Point><coordinates>132.4,106.45</coordinates></Point></pointProperty></Node>
<Node g:id="3469"><pointProperty><Point><coordinates>124.39,103.64</coordinates></Point></pointProperty></Node>
<Node g:id="3470"><pointProperty><Point><coordinates>128.15,85.65</coordinates></Point></pointProperty></Node>
<Node g:id="3471"><pointProperty><Point><coordinates>137.38,87.57</coordinates></Point></pointProperty></Node>
<Node g:id="3477"><pointProperty><Point><coordinates>108.09,81.16</coordinates></Point></pointProperty></Node>
<Node g:id="3478"><pointProperty><Point><coordinates>126.55,85.01</coordinates></Point></pointProperty></Node>
<Node g:id="3479"><pointProperty><Point><coordinates>122.84,102.8</coordinates></Point></pointProperty></Node>
<Node g:id="3480"><pointProperty><Point><coordinates>107.31,97.36</coordinates></Point></pointProperty></Node>
<Node g:id="3486"><pointProperty><Point><coordinates>99.7,134.63</coordinates></Point></pointProperty></Node>
<Node g:id="3487"><pointProperty><Point><coordinates>107.89,136.86</coordinates></Point></pointProperty></Node>
<Node g:id="3488"><pointProperty><Point><coordinates>107.16,140.02</coordinates></Point></pointProperty></Node>
<Node g:id="3489"><pointProperty><Point><coordinates>109.95,140.78</coordinates></Point></pointProperty></Node>
<Node g:id="3490"><pointProperty><Point><coordinates>108.22,148.28</coordinates></Point></pointProperty></Node>
<Node g:id="3491"><pointProperty><Point><coordinates>97.79,142.96</coordinates></Point></pointProperty></Node>
<Node g:id="3499"><pointProperty><Point><coordinates>119.47,153.86</coordinates></Point></pointProperty></Node>
<Node g:id="3500"><pointProperty><Point><coordinates>110.91,149.49</coordinates></Point></pointProperty></Node>
<Node g:id="3501"><pointProperty><Point><coordinates>116.34,138.86</coordinates></Point></pointProperty></Node>
<Node g:id="3502"><pointProperty><Point><coordinates>123.05,140.68</coordinates></Point></pointProperty></Node>
<Node g:id="3508"><pointProperty><Point><coordinates>126.34,127.14</coordinates></Point></pointProperty></Node>
<Node g:id="3509"><pointProperty><Point><coordinates>117.37,125.08</coordinates></Point></pointProperty></Node>
<Node g:id="3510"><pointProperty><Point><coordinates>119.04,118.94</coordinates></Point></pointProperty></Node>
<Node g:id="3511"><pointProperty><Point><coordinates>119.26,118.3</coordinates></Point></pointProperty></Node>
<Node g:id="3512"><pointProperty><Point><coordinates>128.1,120.7</coordinates></Point></pointProperty></Node>
<Node g:id="3519"><pointProperty><Point><coordinates>129.6,115.4</coordinates></Point></pointProperty></Node>
<Node g:id="3520"><pointProperty><Point><coordinates>128.45000000000002,119.66</coordinates></Point></pointProperty></Node>
<Node g:id="3521"><pointProperty><Point><coordinates>120.24,117.44</coordinates></Point></pointProperty></Node>
<Node g:id="3522"><pointProperty><Point><coordinates>121.9,112.7</coordinates></Point></pointProperty></Node>
<Node g:id="3528"><pointProperty><Point><coordinates>120.17,111.7</coordinates></Point></pointProperty></Node>
<Node g:id="3529"><pointProperty><Point><coordinates>118.25,117.17</coordinates></Point></pointProperty></Node>
<Node g:id="3530"><pointProperty><Point><coordinates>103.84,113.86</coordinates></Point></pointProperty></Node>
<Node g:id="3531"><pointProperty><Point><coordinates>105.52,106.56</coordinates></Point></pointProperty></Node>
<Node g:id="3537"><pointProperty><Point><coordinates>104.22,115.23</coordinates></Point></pointProperty></Node>
<Node g:id="3538"><pointProperty><Point><coordinates>114.95,117.69</coordinates></Point></pointProperty></Node>
<Node g:id="3539"><pointProperty><Point><coordinates>113.5,123.98</coordinates></Point></pointProperty></Node>
<Node g:id="3540"><pointProperty><Point><coordinates>102.78,121.52</coordinates></Point></pointProperty></Node>
<Node g:id="3546"><pointProperty><Point><coordinates>123.03,138.96</coordinates></Point></pointProperty></Node>
<Node g:id="3547"><pointProperty><Point><coordinates>111.65,135.87</coordinates></Point></pointProperty></Node>
<Node g:id="3548"><pointProperty><Point><coordinates>114.02,125.56</coordinates></Point></pointProperty></Node>
<Node g:id="3549"><pointProperty><Point><coordinates>125.93,128.3</coordinates></Point></pointProperty></Node>
<Node g:id="3555"><pointProperty><Point><coordinates>102.01,122.83</coordinates></Point></pointProperty></Node>
<Node g:id="3556"><pointProperty><Point><coordinates>112.78,125.31</coordinates></Point></pointProperty></Node>
<Node g:id="3557"><pointProperty><Point><coordinates>110.43,135.52</coordinates></Point></pointProperty></Node>
<Node g:id="3558"><pointProperty><Point><coordinates>99.76,132.62</coordinates></Point></pointProperty></Node>
<Node g:id="3564"><pointProperty><Point><coordinates>114.9,168.45</coordinates></Point></pointProperty></Node>
<Node g:id="3565"><pointProperty><Point><coordinates>101.41,164.19</coordinates></Point></pointProperty></Node>
<Node g:id="3566"><pointProperty><Point><coordinates>106.64,153.95</coordinates></Point></pointProperty></Node>
<Node g:id="3567"><pointProperty><Point><coordinates>109.57,155.44</coordinates></Point></pointProperty></Node>
<Node g:id="3568"><pointProperty><Point><coordinates>111.6,151.45</coordinates></Point></pointProperty></Node>
<Node g:id="3569"><pointProperty><Point><coordinates>119.04,155.25</coordinates></Point></pointProperty></Node>
<Node g:id="3577"><pointProperty><Point><coordinates>94.4,151.26</coordinates></Point></pointProperty></Node>
<Node g:id="3578"><pointProperty><Point><coordinates>104.96,154.6</coordinates></Point></pointProperty></Node>
<Node g:id="3579"><pointProperty><Point><coordinates>101.98,160.43</coordinates></Point></pointProperty></Node>
<Node g:id="3580"><pointProperty><Point><coordinates>98.25,159.26</coordinates></Point></pointProperty></Node>
<Node g:id="3581"><pointProperty><Point><coordinates>96.73,162.23</coordinates></Point></pointProperty></Node>
<Node g:id="3582"><pointProperty><Point><coordinates>91.46,160.57</coordinates></Point></pointProperty></Node>
<Node g:id="3590"><pointProperty><Point><coordinates>90.93,162.54</coordinates></Point></pointProperty></Node>
<Node g:id="3591"><pointProperty><Point><coordinates>98.96,165.07</coordinates></Point></pointProperty></Node>
<Node g:id="3592"><pointProperty><Point><coordinates>96.35,174.56</coordinates></Point></pointProperty></Node>
<Node g:id="3593"><pointProperty><Point><coordinates>87.97,171.92</coordinates></Point></pointProperty></Node>
<Node g:id="3599"><pointProperty><Point><coordinates>85.79,179.56</coordinates></Point></pointProperty></Node>
<Node g:id="3600"><pointProperty><Point><coordinates>87.62,173.73</coordinates></Point></pointProperty></Node>
<Node g:id="3601"><pointProperty><Point><coordinates>96.24,176.45</coordinates></Point></pointProperty></Node>
<Node g:id="3602"><pointProperty><Point><coordinates>94.71,182.01</coordinates></Point></pointProperty></Node>
<Node g:id="3608"><pointProperty><Point><coordinates>109.42,185.84</coordinates></Point></pointProperty></Node>
<Node g:id="3609"><pointProperty><Point><coordinates>96.07,182.18</coordinates></Point></pointProperty></Node>
<Node g:id="3610"><pointProperty><Point><coordinates>99.51,169.67</coordinates></Point></pointProperty></Node>
<Node g:id="3611"><pointProperty><Point><coordinates>105.26,171.48</coordinates></Point></pointProperty></Node>
<Node g:id="3612"><pointProperty><Point><coordinates>106.46,167.1</coordinates></Point></pointProperty></Node>
<Node g:id="3613"><pointProperty><Point><coordinates>114.5,169.63</coordinates></Point></pointProperty></Node>
<Node g:id="3621"><pointProperty><Point><coordinates>78.42,198.96</coordinates></Point></pointProperty></Node>
<Node g:id="3622"><pointProperty><Point><coordinates>88.54,203.13</coordinates></Point></pointProperty></Node>
<Node g:id="3623"><pointProperty><Point><coordinates>85.17,211.31</coordinates></Point></pointProperty></Node>
<Node g:id="3624"><pointProperty><Point><coordinates>75.05,207.14</coordinates></Point></pointProperty></Node>
<Node g:id="3630"><pointProperty><Point><coordinates>99.41,193.06</coordinates></Point></pointProperty></Node>
<Node g:id="3631"><pointProperty><Point><coordinates>94.8,204.24</coordinates></Point></pointProperty></Node>
<Node g:id="3632"><pointProperty><Point><coordinates>78.79,197.64</coordinates></Point></pointProperty></Node>
<Node g:id="3633"><pointProperty><Point><coordinates>82.59,188.44</coordinates></Point></pointProperty></Node>
<Node g:id="3639"><pointProperty><Point><coordinates>99.77,217.85</coordinates></Point></pointProperty></Node>
<Node g:id="3640"><pointProperty><Point><coordinates>91.91,214.61</coordinates></Point></pointProperty></Node>
<Node g:id="3641"><pointProperty><Point><coordinates>100.74,193.19</coordinates></Point></pointProperty></Node>
<Node g:id="3642"><pointProperty><Point><coordinates>106.61,194.8</coordinates></Point></pointProperty></Node>
<Node g:id="3648"><pointProperty><Point><coordinates>74.34,208.89</coordinates></Point></pointProperty></Node>
<Node g:id="3649"><pointProperty><Point><coordinates>85.85,213.64</coordinates></Point></pointProperty></Node>
<Node g:id="3650"><pointProperty><Point><coordinates>81.19,230.25</coordinates></Point></pointProperty></Node>
<Node g:id="3651"><pointProperty><Point><coordinates>67.16,226.31</coordinates></Point></pointProperty></Node>
<Node g:id="3657"><pointProperty><Point><coordinates>95.37,234.19</coordinates></Point></pointProperty></Node>
<Node g:id="3658"><pointProperty><Point><coordinates>82.74,230.65</coordinates></Point></pointProperty></Node>
<Node g:id="3659"><pointProperty><Point><coordinates>87.44,213.87</coordinates></Point></pointProperty></Node>
<Node g:id="3660"><pointProperty><Point><coordinates>99.88,219.0</coordinates></Point></pointProperty></Node>
<Node g:id="3666"><pointProperty><Point><coordinates>176.27,42.22</coordinates></Point></pointProperty></Node>
<Node g:id="3667"><pointProperty><Point><coordinates>148.71,33.68</coordinates></Point></pointProperty></Node>
<Node g:id="3668"><pointProperty><Point><coordinates>147.84,28.56</coordinates></Point></pointProperty></Node>
<Node g:id="3669"><pointProperty><Point><coordinates>148.05,22.32</coordinates></Point></pointProperty></Node>
<Node g:id="3670"><pointProperty><Point><coordinates>176.9,23.28</coordinates></Point></pointProperty></Node>
<Node g:id="3677"><pointProperty><Point><coordinates>144.58,6.97</coordinates></Point></pointProperty></Node>
<Node g:id="3678"><pointProperty><Point><coordinates>159.5,8.21</coordinates></Point></pointProperty></Node>
<Node g:id="3679"><pointProperty><Point><coordinates>161.63,20.73</coordinates></Point></pointProperty></Node>
<Node g:id="3680"><pointProperty><Point><coordinates>146.84,20.24</coordinates></Point></pointProperty></Node>
<Node g:id="3686"><pointProperty><Point><coordinates>148.9,35.36</coordinates></Point></pointProperty></Node>
<Node g:id="3687"><pointProperty><Point><coordinates>159.14,38.53</coordinates></Point></pointProperty></Node>
<Node g:id="3688"><pointProperty><Point><coordinates>155.41,50.57</coordinates></Point></pointProperty></Node>
<Node g:id="3689"><pointProperty><Point><coordinates>148.68,50.47</coordinates></Point></pointProperty></Node>
<Node g:id="3695"><pointProperty><Point><coordinates>170.97,77.63</coordinates></Point></pointProperty></Node>
<Node g:id="3696"><pointProperty><Point><coordinates>162.46,76.03</coordinates></Point></pointProperty></Node>
<Node g:id="3697"><pointProperty><Point><coordinates>163.92,66.79</coordinates></Point></pointProperty></Node>
<Node g:id="3698"><pointProperty><Point><coordinates>172.47,68.14</coordinates></Point></pointProperty></Node>
<Node g:id="3704"><pointProperty><Point><coordinates>153.33,74.41</coordinates></Point></pointProperty></Node>
<Node g:id="3705"><pointProperty><Point><coordinates>154.83,64.93</coordinates></Point></pointProperty></Node>
<Node g:id="3706"><pointProperty><Point><coordinates>162.91,66.21</coordinates></Point></pointProperty></Node>
<Node g:id="3707"><pointProperty><Point><coordinates>161.37,75.92</coordinates></Point></pointProperty></Node>
<Node g:id="3713"><pointProperty><Point><coordinates>148.84,63.98</coordinates></Point></pointProperty></Node>
<Node g:id="3714"><pointProperty><Point><coordinates>153.38,64.7</coordinates></Point></pointProperty></Node>
<Node g:id="3715"><pointProperty><Point><coordinates>151.84,74.39</coordinates></Point></pointProperty></Node>
<Node g:id="3716"><pointProperty><Point><coordinates>148.7,73.8</coordinates></Point></pointProperty></Node>
<Node g:id="3722"><pointProperty><Point><coordinates>172.17,66.35</coordinates></Point></pointProperty></Node>
<Node g:id="3723"><pointProperty><Point><coordinates>166.1,65.38000000000001</coordinates></Point></pointProperty></Node>
<Node g:id="3724"><pointProperty><Point><coordinates>166.29,52.13</coordinates></Point></pointProperty></Node>
<Node g:id="3725"><pointProperty><Point><coordinates>174.4,52.25</coordinates></Point></pointProperty></Node>
<Node g:id="3731"><pointProperty><Point><coordinates>148.92,52.01</coordinates></Point></pointProperty></Node>
<Node g:id="3732"><pointProperty><Point><coordinates>165.22,52.24</coordinates></Point></pointProperty></Node>
<Node g:id="3733"><pointProperty><Point><coordinates>165.03,65.0</coordinates></Point></pointProperty></Node>
<Node g:id="3734"><pointProperty><Point><coordinates>148.76,62.43</coordinates></Point></pointProperty></Node>
<Node g:id="3740"><pointProperty><Point><coordinates>146.35,110.68</coordinates></Point></pointProperty></Node>
<Node g:id="3741"><pointProperty><Point><coordinates>149.09,100.89</coordinates></Point></pointProperty></Node>
<Node g:id="3742"><pointProperty><Point><coordinates>154.67,102.46</coordinates></Point></pointProperty></Node>
<Node g:id="3743"><pointProperty><Point><coordinates>151.93,112.24</coordinates></Point></pointProperty></Node>
<Node g:id="3749"><pointProperty><Point><coordinates>143.7,99.29</coordinates></Point></pointProperty></Node>
<Node g:id="3750"><pointProperty><Point><coordinates>147.75,100.42</coordinates></Point></pointProperty></Node>
<Node g:id="3751"><pointProperty><Point><coordinates>145.08,109.95</coordinates></Point></pointProperty></Node>
<Node g:id="3752"><pointProperty><Point><coordinates>141.18,108.86</coordinates></Point></pointProperty></Node>
<Node g:id="3758"><pointProperty><Point><coordinates>146.03,89.31</coordinates></Point></pointProperty></Node>
<Node g:id="3759"><pointProperty><Point><coordinates>150.85,90.21</coordinates></Point></pointProperty></Node>
<Node g:id="3760"><pointProperty><Point><coordinates>148.31,99.3</coordinates></Point></pointProperty></Node>
<Node g:id="3761"><pointProperty><Point><coordinates>143.73,98.02</coordinates></Point></pointProperty></Node>
<Node g:id="3767"><pointProperty><Point><coordinates>157.46,91.27</coordinates></Point></pointProperty></Node>
<Node g:id="3768"><pointProperty><Point><coordinates>154.72,101.05</coordinates></Point></pointProperty></Node>
<Node g:id="3769"><pointProperty><Point><coordinates>149.89,99.69</coordinates></Point></pointProperty></Node>
<Node g:id="3770"><pointProperty><Point><coordinates>152.51,90.34</coordinates></Point></pointProperty></Node>
<Node g:id="3776"><pointProperty><Point><coordinates>162.49,115.1</coordinates></Point></pointProperty></Node>
<Node g:id="3777"><pointProperty><Point><coordinates>153.48,112.57</coordinates></Point></pointProperty></Node>
<Node g:id="3778"><pointProperty><Point><coordinates>156.27,102.59</coordinates></Point></pointProperty></Node>
<Node g:id="3779"><pointProperty><Point><coordinates>164.94,104.62</coordinates></Point></pointProperty></Node>
<Node g:id="3785"><pointProperty><Point><coordinates>165.25,102.9</coordinates></Point></pointProperty></Node>
<Node g:id="3786"><pointProperty><Point><coordinates>156.89,100.94</coordinates></Point></pointProperty></Node>
<Node g:id="3787"><pointProperty><Point><coordinates>159.51,91.59</coordinates></Point></pointProperty></Node>
<Node g:id="3788"><pointProperty><Point><coordinates>167.55,93.1</coordinates></Point></pointProperty></Node>
<Node g:id="3794"><pointProperty><Point><coordinates>140.12,156.73</coordinates></Point></pointProperty></Node>
<Node g:id="3795"><pointProperty><Point><coordinates>146.59,135.55</coordinates></Point></pointProperty></Node>
<Node g:id="3796"><pointProperty><Point><coordinates>159.32,139.44</coordinates></Point></pointProperty></Node>
<Node g:id="3797"><pointProperty><Point><coordinates>152.92,160.41</coordinates></Point></pointProperty></Node>
<Node g:id="3803"><pointProperty><Point><coordinates>135.04,131.68</coordinates></Point></pointProperty></Node>
<Node g:id="3804"><pointProperty><Point><coordinates>145.22,134.79</coordinates></Point></pointProperty></Node>
<Node g:id="3805"><pointProperty><Point><coordinates>141.34,147.52</coordinates></Point></pointProperty></Node>
<Node g:id="3806"><pointProperty><Point><coordinates>131.47,144.84</coordinates></Point></pointProperty></Node>
<Node g:id="3812"><pointProperty><Point><coordinates>128.74,153.81</coordinates></Point></pointProperty></Node>
<Node g:id="3813"><pointProperty><Point><coordinates>130.84,146.1</coordinates></Point></pointProperty></Node>
<Node g:id="3814"><pointProperty><Point><coordinates>140.55,148.74</coordinates></Point></pointProperty></Node>
<Node g:id="3815"><pointProperty><Point><coordinates>138.17,156.52</coordinates></Point></pointProperty></Node>
<Node g:id="3821"><pointProperty><Point><coordinates>163.84,124.74</coordinates></Point></pointProperty></Node>
<Node g:id="3822"><pointProperty><Point><coordinates>159.81,137.93</coordinates></Point></pointProperty></Node>
<Node g:id="3823"><pointProperty><Point><coordinates>149.24,134.7</coordinates></Point></pointProperty></Node>
<Node g:id="3824"><pointProperty><Point><coordinates>152.89,121.67</coordinates></Point></pointProperty></Node>
<Node g:id="3830"><pointProperty><Point><coordinates>151.7,121.81</coordinates></Point></pointProperty></Node>
<Node g:id="3831"><pointProperty><Point><coordinates>148.53,133.13</coordinates></Point></pointProperty></Node>
<Node g:id="3832"><pointProperty><Point><coordinates>140.84,130.98000000000002</coordinates></Point></pointProperty></Node>
<Node g:id="3833"><pointProperty><Point><coordinates>144.01,119.66</coordinates></Point></pointProperty></Node>
<Node g:id="3839"><pointProperty><Point><coordinates>138.55,118.05</coordinates></Point></pointProperty></Node>
<Node g:id="3840"><pointProperty><Point><coordinates>142.94,119.29</coordinates></Point></pointProperty></Node>
<Node g:id="3841"><pointProperty><Point><coordinates>139.46,131.73</coordinates></Point></pointProperty></Node>
<Node g:id="3842"><pointProperty><Point><coordinates>135.19,130.42000000000002</coordinates></Point></pointProperty></Node>
<Node g:id="3848"><pointProperty><Point><coordinates>137.23,196.73</coordinates></Point></pointProperty></Node>
<Node g:id="3849"><pointProperty><Point><coordinates>117.7,188.85</coordinates></Point></pointProperty></Node>
<Node g:id="3850"><pointProperty><Point><coordinates>125.84,162.87</coordinates></Point></pointProperty></Node>
<Node g:id="3851"><pointProperty><Point><coordinates>146.28,168.74</coordinates></Point></pointProperty></Node>
<Node g:id="3857"><pointProperty><Point><coordinates>115.07,198.04</coordinates></Point></pointProperty></Node>
<Node g:id="3858"><pointProperty><Point><coordinates>121.64,200.69</coordinates></Point></pointProperty></Node>
<Node g:id="3859"><pointProperty><Point><coordinates>120.92,203.09</coordinates></Point></pointProperty></Node>
<Node g:id="3860"><pointProperty><Point><coordinates>123.26,204.04</coordinates></Point></pointProperty></Node>
<Node g:id="3861"><pointProperty><Point><coordinates>121.25,210.81</coordinates></Point></pointProperty></Node>
<Node g:id="3862"><pointProperty><Point><coordinates>112.08,208.09</coordinates></Point></pointProperty></Node>
<Node g:id="3870"><pointProperty><Point><coordinates>134.8,206.06</coordinates></Point></pointProperty></Node>
<Node g:id="3871"><pointProperty><Point><coordinates>133.07,214.99</coordinates></Point></pointProperty></Node>
<Node g:id="3872"><pointProperty><Point><coordinates>126.38,213.0</coordinates></Point></pointProperty></Node>
<Node g:id="3873"><pointProperty><Point><coordinates>127.12,210.5</coordinates></Point></pointProperty></Node>
<Node g:id="3874"><pointProperty><Point><coordinates>123.44,209.41</coordinates></Point></pointProperty></Node>
<Node g:id="3875"><pointProperty><Point><coordinates>125.54,202.33</coordinates></Point></pointProperty></Node>
<Node g:id="3883"><pointProperty><Point><coordinates>112.02,209.93</coordinates></Point></pointProperty></Node>
<Node g:id="3884"><pointProperty><Point><coordinates>118.22,211.77</coordinates></Point></pointProperty></Node>
<Node g:id="3885"><pointProperty><Point><coordinates>116.81,216.51</coordinates></Point></pointProperty></Node>
<Node g:id="3886"><pointProperty><Point><coordinates>120.59,217.63</coordinates></Point></pointProperty></Node>
<Node g:id="3887"><pointProperty><Point><coordinates>118.63,224.22</coordinates></Point></pointProperty></Node>
<Node g:id="3888"><pointProperty><Point><coordinates>108.66,221.26</coordinates></Point></pointProperty></Node>
<Node g:id="3896"><pointProperty><Point><coordinates>130.75,228.15</coordinates></Point></pointProperty></Node>
<Node g:id="3897"><pointProperty><Point><coordinates>124.23,226.22</coordinates></Point></pointProperty></Node>
<Node g:id="3898"><pointProperty><Point><coordinates>125.59,221.64</coordinates></Point></pointProperty></Node>
<Node g:id="3899"><pointProperty><Point><coordinates>121.43,220.41</coordinates></Point></pointProperty></Node>
<Node g:id="3900"><pointProperty><Point><coordinates>123.6,213.1</coordinates></Point></pointProperty></Node>
<Node g:id="3901"><pointProperty><Point><coordinates>133.13,215.93</coordinates></Point></pointProperty></Node>
<Node g:id="3909"><pointProperty><Point><coordinates>105.84,230.14</coordinates></Point></pointProperty></Node>
<Node g:id="3910"><pointProperty><Point><coordinates>117.22,230.83</coordinates></Point></pointProperty></Node>
<Node g:id="3911"><pointProperty><Point><coordinates>117.14,232.09</coordinates></Point></pointProperty></Node>
<Node g:id="3912"><pointProperty><Point><coordinates>115.93,236.2</coordinates></Point></pointProperty></Node>
<Node g:id="3913"><pointProperty><Point><coordinates>104.25,235.49</coordinates></Point></pointProperty></Node>
<Node g:id="3920"><pointProperty><Point><coordinates>108.1,222.93</coordinates></Point></pointProperty></Node>
<Node g:id="3921"><pointProperty><Point><coordinates>116.93,225.55</coordinates></Point></pointProperty></Node>
<Node g:id="3922"><pointProperty><Point><coordinates>115.84,229.19</coordinates></Point></pointProperty></Node>
<Node g:id="3923"><pointProperty><Point><coordinates>106.41,228.61</coordinates></Point></pointProperty></Node>
<Node g:id="3929"><pointProperty><Point><coordinates>129.16,237.17</coordinates></Point></pointProperty></Node>
<Node g:id="3930"><pointProperty><Point><coordinates>119.22,236.56</coordinates></Point></pointProperty></Node>
<Node g:id="3931"><pointProperty><Point><coordinates>121.1,226.87</coordinates></Point></pointProperty></Node>
<Node g:id="3932"><pointProperty><Point><coordinates>130.61,229.7</coordinates></Point></pointProperty></Node>
<Node g:id="3938"><pointProperty><Point><coordinates>202.19,41.6</coordinates></Point></pointProperty></Node>
<Node g:id="3939"><pointProperty><Point><coordinates>203.01,30.18</coordinates></Point></pointProperty></Node>
<Node g:id="3940"><pointProperty><Point><coordinates>212.61,31.21</coordinates></Point></pointProperty></Node>
<Node g:id="3941"><pointProperty><Point><coordinates>212.23,34.71</coordinates></Point></pointProperty></Node>
<Node g:id="3942"><pointProperty><Point><coordinates>218.32,35.36</coordinates></Point></pointProperty></Node>
<Node g:id="3943"><pointProperty><Point><coordinates>217.46,43.35</coordinates></Point></pointProperty></Node>
<Node g:id="3951"><pointProperty><Point><coordinates>219.36,30.85</coordinates></Point></pointProperty></Node>
<Node g:id="3952"><pointProperty><Point><coordinates>203.08,29.11</coordinates></Point></pointProperty></Node>
<Node g:id="3953"><pointProperty><Point><coordinates>203.78,19.36</coordinates></Point></pointProperty></Node>
<Node g:id="3954"><pointProperty><Point><coordinates>220.41,21.14</coordinates></Point></pointProperty></Node>
<Node g:id="3960"><pointProperty><Point><coordinates>220.01,19.02</coordinates></Point></pointProperty></Node>
<Node g:id="3961"><pointProperty><Point><coordinates>208.07,17.74</coordinates></Point></pointProperty></Node>
<Node g:id="3962"><pointProperty><Point><coordinates>208.66,12.23</coordinates></Point></pointProperty></Node>
<Node g:id="3963"><pointProperty><Point><coordinates>220.64,13.09</coordinates></Point></pointProperty></Node>
<Node g:id="3969"><pointProperty><Point><coordinates>185.1,40.06</coordinates></Point></pointProperty></Node>
<Node g:id="3970"><pointProperty><Point><coordinates>185.44,29.97</coordinates></Point></pointProperty></Node>
<Node g:id="3971"><pointProperty><Point><coordinates>201.47,31.12</coordinates></Point></pointProperty></Node>
<Node g:id="3972"><pointProperty><Point><coordinates>200.7,41.85</coordinates></Point></pointProperty></Node>
<Node g:id="3978"><pointProperty><Point><coordinates>186.25,10.26</coordinates></Point></pointProperty></Node>
<Node g:id="3979"><pointProperty><Point><coordinates>197.62,11.08</coordinates></Point></pointProperty></Node>
<Node g:id="3980"><pointProperty><Point><coordinates>197.44,16.28</coordinates></Point></pointProperty></Node>
<Node g:id="3981"><pointProperty><Point><coordinates>186.06,15.9</coordinates></Point></pointProperty></Node>
<Node g:id="3987"><pointProperty><Point><coordinates>185.75,17.38</coordinates></Point></pointProperty></Node>
<Node g:id="3988"><pointProperty><Point><coordinates>198.26,17.8</coordinates></Point></pointProperty></Node>
<Node g:id="3989"><pointProperty><Point><coordinates>197.87,29.45</coordinates></Point></pointProperty></Node>
<Node g:id="3990"><pointProperty><Point><coordinates>185.38,28.55</coordinates></Point></pointProperty></Node>
<Node g:id="3996"><pointProperty><Point><coordinates>179.45,80.01</coordinates></Point></pointProperty></Node>
<Node g:id="3997"><pointProperty><Point><coordinates>180.36,74.24</coordinates></Point></pointProperty></Node>
<Node g:id="3998"><pointProperty><Point><coordinates>215.71,80.01</coordinates></Point></pointProperty></Node>
<Node g:id="3999"><pointProperty><Point><coordinates>213.52,93.4</coordinates></Point></pointProperty></Node>
<Node g:id="4005"><pointProperty><Point><coordinates>219.71,54.35</coordinates></Point></pointProperty></Node>
<Node g:id="4006"><pointProperty><Point><coordinates>218.24,63.34</coordinates></Point></pointProperty></Node>
<Node g:id="4007"><pointProperty><Point><coordinates>212.9,62.73</coordinates></Point></pointProperty></Node>
<Node g:id="4008"><pointProperty><Point><coordinates>213.94,53.69</coordinates></Point></pointProperty></Node>
<Node g:id="4014"><pointProperty><Point><coordinates>212.48,53.41</coordinates></Point></pointProperty></Node>
<Node g:id="4015"><pointProperty><Point><coordinates>211.47,62.27</coordinates></Point></pointProperty></Node>
<Node g:id="4016"><pointProperty><Point><coordinates>208.02,61.87</coordinates></Point></pointProperty></Node>
<Node g:id="4017"><pointProperty><Point><coordinates>207.66,65.03</coordinates></Point></pointProperty></Node>
<Node g:id="4018"><pointProperty><Point><coordinates>200.92,64.26</coordinates></Point></pointProperty></Node>
<Node g:id="4019"><pointProperty><Point><coordinates>202.29,52.24</coordinates></Point></pointProperty></Node>
<Node g:id="4027"><pointProperty><Point><coordinates>200.68,51.52</coordinates></Point></pointProperty></Node>
<Node g:id="4028"><pointProperty><Point><coordinates>197.89,75.83</coordinates></Point></pointProperty></Node>
<Node g:id="4029"><pointProperty><Point><coordinates>181.08,73.08</coordinates></Point></pointProperty></Node>
<Node g:id="4030"><pointProperty><Point><coordinates>184.78,49.7</coordinates></Point></pointProperty></Node>
<Node g:id="4036"><pointProperty><Point><coordinates>201.64,123.23</coordinates></Point></pointProperty></Node>
<Node g:id="4037"><pointProperty><Point><coordinates>184.68,119.78</coordinates></Point></pointProperty></Node>
<Node g:id="4038"><pointProperty><Point><coordinates>189.13,108.46</coordinates></Point></pointProperty></Node>
<Node g:id="4039"><pointProperty><Point><coordinates>193.96,110.36</coordinates></Point></pointProperty></Node>
<Node g:id="4040"><pointProperty><Point><coordinates>196.58,103.68</coordinates></Point></pointProperty></Node>
<Node g:id="4041"><pointProperty><Point><coordinates>206.67,107.64</coordinates></Point></pointProperty></Node>
<Node g:id="4049"><pointProperty><Point><coordinates>190.34,101.66</coordinates></Point></pointProperty></Node>
<Node g:id="4050"><pointProperty><Point><coordinates>185.4,114.25</coordinates></Point></pointProperty></Node>
<Node g:id="4051"><pointProperty><Point><coordinates>182.48,113.65</coordinates></Point></pointProperty></Node>
<Node g:id="4052"><pointProperty><Point><coordinates>180.29,119.22</coordinates></Point></pointProperty></Node>
<Node g:id="4053"><pointProperty><Point><coordinates>171.55,117.44</coordinates></Point></pointProperty></Node>
<Node g:id="4054"><pointProperty><Point><coordinates>176.52,96.23</coordinates></Point></pointProperty></Node>
<Node g:id="4062"><pointProperty><Point><coordinates>186.3,129.59</coordinates></Point></pointProperty></Node>
<Node g:id="4063"><pointProperty><Point><coordinates>182.95,140.56</coordinates></Point></pointProperty></Node>
<Node g:id="4064"><pointProperty><Point><coordinates>172.75,138.49</coordinates></Point></pointProperty></Node>
<Node g:id="4065"><pointProperty><Point><coordinates>175.03,127.3</coordinates></Point></pointProperty></Node>
<Node g:id="4071"><pointProperty><Point><coordinates>174.08,127.6</coordinates></Point></pointProperty></Node>
<Node g:id="4072"><pointProperty><Point><coordinates>172.24,136.67</coordinates></Point></pointProperty></Node>
<Node g:id="4073"><pointProperty><Point><coordinates>165.62,135.33</coordinates></Point></pointProperty></Node>
<Node g:id="4074"><pointProperty><Point><coordinates>166.44,132.65</coordinates></Point></pointProperty></Node>
<Node g:id="4075"><pointProperty><Point><coordinates>163.06,131.96</coordinates></Point></pointProperty></Node>
<Node g:id="4076"><pointProperty><Point><coordinates>164.95,125.75</coordinates></Point></pointProperty></Node>
<Node g:id="4084"><pointProperty><Point><coordinates>195.11,147.98</coordinates></Point></pointProperty></Node>
<Node g:id="4085"><pointProperty><Point><coordinates>186.03,145.21</coordinates></Point></pointProperty></Node>
<Node g:id="4086"><pointProperty><Point><coordinates>187.23,140.15</coordinates></Point></pointProperty></Node>
<Node g:id="4087"><pointProperty><Point><coordinates>196.45,142.34</coordinates></Point></pointProperty></Node>
<Node g:id="4093"><pointProperty><Point><coordinates>199.16,132.57</coordinates></Point></pointProperty></Node>
<Node g:id="4094"><pointProperty><Point><coordinates>197.3,140.43</coordinates></Point></pointProperty></Node>
<Node g:id="4095"><pointProperty><Point><coordinates>185.1,137.53</coordinates></Point></pointProperty></Node>
<Node g:id="4096"><pointProperty><Point><coordinates>187.34,130.17000000000002</coordinates></Point></pointProperty></Node>
<Node g:id="4102"><pointProperty><Point><coordinates>154.15,160.9</coordinates></Point></pointProperty></Node>
<Node g:id="4103"><pointProperty><Point><coordinates>158.27,147.4</coordinates></Point></pointProperty></Node>
<Node g:id="4104"><pointProperty><Point><coordinates>166.74,149.12</coordinates></Point></pointProperty></Node>
<Node g:id="4105"><pointProperty><Point><coordinates>165.79,153.76</coordinates></Point></pointProperty></Node>
<Node g:id="4106"><pointProperty><Point><coordinates>168.71,154.36</coordinates></Point></pointProperty></Node>
<Node g:id="4107"><pointProperty><Point><coordinates>166.84,163.5</coordinates></Point></pointProperty></Node>
<Node g:id="4115"><pointProperty><Point><coordinates>168.02,164.08</coordinates></Point></pointProperty></Node>
<Node g:id="4116"><pointProperty><Point><coordinates>170.36,152.61</coordinates></Point></pointProperty></Node>
<Node g:id="4117"><pointProperty><Point><coordinates>177.34,154.03</coordinates></Point></pointProperty></Node>
<Node g:id="4118"><pointProperty><Point><coordinates>174.99,165.5</coordinates></Point></pointProperty></Node>
<Node g:id="4124"><pointProperty><Point><coordinates>193.16,155.63</coordinates></Point></pointProperty></Node>
<Node g:id="4125"><pointProperty><Point><coordinates>184.0,153.76</coordinates></Point></pointProperty></Node>
<Node g:id="4126"><pointProperty><Point><coordinates>185.71,146.55</coordinates></Point></pointProperty></Node>
<Node g:id="4127"><pointProperty><Point><coordinates>194.67,149.28</coordinates></Point></pointProperty></Node>
<Node g:id="4133"><pointProperty><Point><coordinates>190.28,168.0</coordinates></Point></pointProperty></Node>
<Node g:id="4134"><pointProperty><Point><coordinates>184.43,166.8</coordinates></Point></pointProperty></Node>
<Node g:id="4135"><pointProperty><Point><coordinates>186.7,155.69</coordinates></Point></pointProperty></Node>
<Node g:id="4136"><pointProperty><Point><coordinates>192.9,156.96</coordinates></Point></pointProperty></Node>
<Node g:id="4142"><pointProperty><Point><coordinates>176.85,165.7</coordinates></Point></pointProperty></Node>
<Node g:id="4143"><pointProperty><Point><coordinates>179.15,154.45</coordinates></Point></pointProperty></Node>
<Node g:id="4144"><pointProperty><Point><coordinates>185.34,155.71</coordinates></Point></pointProperty></Node>
<Node g:id="4145"><pointProperty><Point><coordinates>183.04,166.96</coordinates></Point></pointProperty></Node>
<Node g:id="4151"><pointProperty><Point><coordinates>155.25,170.87</coordinates></Point></pointProperty></Node>
<Node g:id="4152"><pointProperty><Point><coordinates>166.84,173.23</coordinates></Point></pointProperty></Node>
<Node g:id="4153"><pointProperty><Point><coordinates>165.46,191.04</coordinates></Point></pointProperty></Node>
<Node g:id="4154"><pointProperty><Point><coordinates>150.31,186.14</coordinates></Point></pointProperty></Node>
<Node g:id="4160"><pointProperty><Point><coordinates>146.77,198.47</coordinates></Point></pointProperty></Node>
<Node g:id="4161"><pointProperty><Point><coordinates>150.3,187.56</coordinates></Point></pointProperty></Node>
<Node g:id="4162"><pointProperty><Point><coordinates>165.09,192.35</coordinates></Point></pointProperty></Node>
<Node g:id="4163"><pointProperty><Point><coordinates>164.51,199.84</coordinates></Point></pointProperty></Node>
<Node g:id="4169"><pointProperty><Point><coordinates>191.58,178.22</coordinates></Point></pointProperty></Node>
<Node g:id="4170"><pointProperty><Point><coordinates>190.01,184.77</coordinates></Point></pointProperty></Node>
<Node g:id="4171"><pointProperty><Point><coordinates>186.62,184.51</coordinates></Point></pointProperty></Node>
<Node g:id="4172"><pointProperty><Point><coordinates>186.06,186.83</coordinates></Point></pointProperty></Node>
<Node g:id="4173"><pointProperty><Point><coordinates>180.31,186.39</coordinates></Point></pointProperty></Node>
<Node g:id="4174"><pointProperty><Point><coordinates>182.36,176.34</coordinates></Point></pointProperty></Node>
<Node g:id="4182"><pointProperty><Point><coordinates>180.66,175.87</coordinates></Point></pointProperty></Node>
<Node g:id="4183"><pointProperty><Point><coordinates>178.5,186.42</coordinates></Point></pointProperty></Node>
<Node g:id="4184"><pointProperty><Point><coordinates>167.41,185.56</coordinates></Point></pointProperty></Node>
<Node g:id="4185"><pointProperty><Point><coordinates>168.36,173.35</coordinates></Point></pointProperty></Node>
<Node g:id="4191"><pointProperty><Point><coordinates>177.15,200.86</coordinates></Point></pointProperty></Node>
<Node g:id="4192"><pointProperty><Point><coordinates>178.12,188.33</coordinates></Point></pointProperty></Node>
<Node g:id="4193"><pointProperty><Point><coordinates>189.03,189.17</coordinates></Point></pointProperty></Node>
<Node g:id="4194"><pointProperty><Point><coordinates>186.06,201.55</coordinates></Point></pointProperty></Node>
<Node g:id="4200"><pointProperty><Point><coordinates>166.26,199.79</coordinates></Point></pointProperty></Node>
<Node g:id="4201"><pointProperty><Point><coordinates>167.21,187.48</coordinates></Point></pointProperty></Node>
<Node g:id="4202"><pointProperty><Point><coordinates>177.03,188.24</coordinates></Point></pointProperty></Node>
<Node g:id="4203"><pointProperty><Point><coordinates>176.07,200.55</coordinates></Point></pointProperty></Node>
<Node g:id="4209"><pointProperty><Point><coordinates>159.53,209.22</coordinates></Point></pointProperty></Node>
<Node g:id="4210"><pointProperty><Point><coordinates>158.9,218.44</coordinates></Point></pointProperty></Node>
<Node g:id="4211"><pointProperty><Point><coordinates>152.95,217.98</coordinates></Point></pointProperty></Node>
<Node g:id="4212"><pointProperty><Point><coordinates>153.66,208.77</coordinates></Point></pointProperty></Node>
<Node g:id="4218"><pointProperty><Point><coordinates>143.77,207.37</coordinates></Point></pointProperty></Node>
<Node g:id="4219"><pointProperty><Point><coordinates>149.51,207.82</coordinates></Point></pointProperty></Node>
<Node g:id="4220"><pointProperty><Point><coordinates>149.15,212.53</coordinates></Point></pointProperty></Node>
<Node g:id="4221"><pointProperty><Point><coordinates>151.73,212.73</coordinates></Point></pointProperty></Node>
<Node g:id="4222"><pointProperty><Point><coordinates>151.02,221.88</coordinates></Point></pointProperty></Node>
<Node g:id="4223"><pointProperty><Point><coordinates>141.31,219.99</coordinates></Point></pointProperty></Node>
<Node g:id="4231"><pointProperty><Point><coordinates>141.19,221.57</coordinates></Point></pointProperty></Node>
<Node g:id="4232"><pointProperty><Point><coordinates>156.97,224.64</coordinates></Point></pointProperty></Node>
<Node g:id="4233"><pointProperty><Point><coordinates>155.08,234.38</coordinates></Point></pointProperty></Node>
<Node g:id="4234"><pointProperty><Point><coordinates>148.63,233.94</coordinates></Point></pointProperty></Node>
<Node g:id="4235"><pointProperty><Point><coordinates>147.77,238.4</coordinates></Point></pointProperty></Node>
<Node g:id="4236"><pointProperty><Point><coordinates>138.05,237.73</coordinates></Point></pointProperty></Node>
<Node g:id="4244"><pointProperty><Point><coordinates>179.93,222.66</coordinates></Point></pointProperty></Node>
<Node g:id="4245"><pointProperty><Point><coordinates>168.79,221.9</coordinates></Point></pointProperty></Node>
<Node g:id="4246"><pointProperty><Point><coordinates>169.71,210.06</coordinates></Point></pointProperty></Node>
<Node g:id="4247"><pointProperty><Point><coordinates>180.99,210.94</coordinates></Point></pointProperty></Node>
<Node g:id="4253"><pointProperty><Point><coordinates>168.51,209.46</coordinates></Point></pointProperty></Node>
<Node g:id="4254"><pointProperty><Point><coordinates>167.54,221.92</coordinates></Point></pointProperty></Node>
<Node g:id="4255"><pointProperty><Point><coordinates>159.93,221.39</coordinates></Point></pointProperty></Node>
<Node g:id="4256"><pointProperty><Point><coordinates>160.79,208.86</coordinates></Point></pointProperty></Node>
<Node g:id="4262"><pointProperty><Point><coordinates>178.31,240.27</coordinates></Point></pointProperty></Node>
<Node g:id="4263"><pointProperty><Point><coordinates>162.37,239.17</coordinates></Point></pointProperty></Node>
<Node g:id="4264"><pointProperty><Point><coordinates>163.81,223.29</coordinates></Point></pointProperty></Node>
<Node g:id="4265"><pointProperty><Point><coordinates>179.76,224.39</coordinates></Point></pointProperty></Node>
<Node g:id="4271"><pointProperty><Point><coordinates>238.62,46.76</coordinates></Point></pointProperty></Node>
<Node g:id="4272"><pointProperty><Point><coordinates>240.37,36.48</coordinates></Point></pointProperty></Node>
<Node g:id="4273"><pointProperty><Point><coordinates>251.42,38.37</coordinates></Point></pointProperty></Node>
<Node g:id="4274"><pointProperty><Point><coordinates>249.67,48.65</coordinates></Point></pointProperty></Node>
<Node g:id="4280"><pointProperty><Point><coordinates>226.35,44.78</coordinates></Point></pointProperty></Node>
<Node g:id="4281"><pointProperty><Point><coordinates>227.48,34.17</coordinates></Point></pointProperty></Node>
<Node g:id="4282"><pointProperty><Point><coordinates>238.69,36.08</coordinates></Point></pointProperty></Node>
<Node g:id="4283"><pointProperty><Point><coordinates>236.9,46.58</coordinates></Point></pointProperty></Node>
<Node g:id="4289"><pointProperty><Point><coordinates>228.11,27.27</coordinates></Point></pointProperty></Node>
<Node g:id="4290"><pointProperty><Point><coordinates>237.59,28.88</coordinates></Point></pointProperty></Node>
<Node g:id="4291"><pointProperty><Point><coordinates>236.97,34.64</coordinates></Point></pointProperty></Node>
<Node g:id="4292"><pointProperty><Point><coordinates>227.49,33.02</coordinates></Point></pointProperty></Node>
<Node g:id="4298"><pointProperty><Point><coordinates>229.74,13.55</coordinates></Point></pointProperty></Node>
<Node g:id="4299"><pointProperty><Point><coordinates>242.86,15.69</coordinates></Point></pointProperty></Node>
<Node g:id="4300"><pointProperty><Point><coordinates>242.45,19.55</coordinates></Point></pointProperty></Node>
<Node g:id="4301"><pointProperty><Point><coordinates>248.91,20.61</coordinates></Point></pointProperty></Node>
<Node g:id="4302"><pointProperty><Point><coordinates>248.06,28.54</coordinates></Point></pointProperty></Node>
<Node g:id="4303"><pointProperty><Point><coordinates>228.49,25.2</coordinates></Point></pointProperty></Node>
<Node g:id="4311"><pointProperty><Point><coordinates>250.95,48.86</coordinates></Point></pointProperty></Node>
<Node g:id="4312"><pointProperty><Point><coordinates>253.04,36.6</coordinates></Point></pointProperty></Node>
<Node g:id="4313"><pointProperty><Point><coordinates>259.46000000000004,37.7</coordinates></Point></pointProperty></Node>
<Node g:id="4314"><pointProperty><Point><coordinates>257.37,49.96</coordinates></Point></pointProperty></Node>
<Node g:id="4320"><pointProperty><Point><coordinates>257.04,60.41</coordinates></Point></pointProperty></Node>
<Node g:id="4321"><pointProperty><Point><coordinates>254.99,68.56</coordinates></Point></pointProperty></Node>
<Node g:id="4322"><pointProperty><Point><coordinates>247.03,67.2</coordinates></Point></pointProperty></Node>
<Node g:id="4323"><pointProperty><Point><coordinates>248.44,58.95</coordinates></Point></pointProperty></Node>
<Node g:id="4329"><pointProperty><Point><coordinates>246.92,58.14</coordinates></Point></pointProperty></Node>
<Node g:id="4330"><pointProperty><Point><coordinates>245.46,66.67</coordinates></Point></pointProperty></Node>
<Node g:id="4331"><pointProperty><Point><coordinates>238.98,65.56</coordinates></Point></pointProperty></Node>
<Node g:id="4332"><pointProperty><Point><coordinates>240.43,57.03</coordinates></Point></pointProperty></Node>
<Node g:id="4338"><pointProperty><Point><coordinates>253.38,75.59</coordinates></Point></pointProperty></Node>
<Node g:id="4339"><pointProperty><Point><coordinates>242.55,73.74</coordinates></Point></pointProperty></Node>
<Node g:id="4340"><pointProperty><Point><coordinates>243.95,68.17</coordinates></Point></pointProperty></Node>
<Node g:id="4341"><pointProperty><Point><coordinates>254.78,70.02</coordinates></Point></pointProperty></Node>
<Node g:id="4347"><pointProperty><Point><coordinates>250.63,84.76</coordinates></Point></pointProperty></Node>
<Node g:id="4348"><pointProperty><Point><coordinates>235.94,82.37</coordinates></Point></pointProperty></Node>
<Node g:id="4349"><pointProperty><Point><coordinates>237.27,74.54</coordinates></Point></pointProperty></Node>
<Node g:id="4350"><pointProperty><Point><coordinates>252.6,76.92</coordinates></Point></pointProperty></Node>
<Node g:id="4356"><pointProperty><Point><coordinates>238.72,57.25</coordinates></Point></pointProperty></Node>
<Node g:id="4357"><pointProperty><Point><coordinates>236.82,68.37</coordinates></Point></pointProperty></Node>
<Node g:id="4358"><pointProperty><Point><coordinates>230.59,67.31</coordinates></Point></pointProperty></Node>
<Node g:id="4359"><pointProperty><Point><coordinates>232.49,56.19</coordinates></Point></pointProperty></Node>
<Node g:id="4365"><pointProperty><Point><coordinates>231.12,55.71</coordinates></Point></pointProperty></Node>
<Node g:id="4366"><pointProperty><Point><coordinates>228.88,68.85</coordinates></Point></pointProperty></Node>
<Node g:id="4367"><pointProperty><Point><coordinates>219.49,67.25</coordinates></Point></pointProperty></Node>
<Node g:id="4368"><pointProperty><Point><coordinates>221.64,54.09</coordinates></Point></pointProperty></Node>
<Node g:id="4374"><pointProperty><Point><coordinates>248.18,95.24</coordinates></Point></pointProperty></Node>
<Node g:id="4375"><pointProperty><Point><coordinates>239.42,94.88</coordinates></Point></pointProperty></Node>
<Node g:id="4376"><pointProperty><Point><coordinates>241.13,84.39</coordinates></Point></pointProperty></Node>
<Node g:id="4377"><pointProperty><Point><coordinates>250.52,85.93</coordinates></Point></pointProperty></Node>
<Node g:id="4383"><pointProperty><Point><coordinates>228.46,94.44</coordinates></Point></pointProperty></Node>
<Node g:id="4384"><pointProperty><Point><coordinates>230.33,83.02</coordinates></Point></pointProperty></Node>
<Node g:id="4385"><pointProperty><Point><coordinates>239.13,84.46</coordinates></Point></pointProperty></Node>
<Node g:id="4386"><pointProperty><Point><coordinates>237.44,94.81</coordinates></Point></pointProperty></Node>
<Node g:id="4392"><pointProperty><Point><coordinates>215.18,93.67</coordinates></Point></pointProperty></Node>
<Node g:id="4393"><pointProperty><Point><coordinates>217.3,80.66</coordinates></Point></pointProperty></Node>
<Node g:id="4394"><pointProperty><Point><coordinates>228.87,82.55</coordinates></Point></pointProperty></Node>
<Node g:id="4395"><pointProperty><Point><coordinates>226.97,94.16</coordinates></Point></pointProperty></Node>
<Node g:id="4401"><pointProperty><Point><coordinates>212.64,116.38</coordinates></Point></pointProperty></Node>
<Node g:id="4402"><pointProperty><Point><coordinates>225.56,118.77</coordinates></Point></pointProperty></Node>
<Node g:id="4403"><pointProperty><Point><coordinates>225.0,121.85</coordinates></Point></pointProperty></Node>
<Node g:id="4404"><pointProperty><Point><coordinates>221.96,131.26</coordinates></Point></pointProperty></Node>
<Node g:id="4405"><pointProperty><Point><coordinates>208.63,128.8</coordinates></Point></pointProperty></Node>
<Node g:id="4412"><pointProperty><Point><coordinates>227.13,110.6</coordinates></Point></pointProperty></Node>
<Node g:id="4413"><pointProperty><Point><coordinates>225.97,116.91</coordinates></Point></pointProperty></Node>
<Node g:id="4414"><pointProperty><Point><coordinates>213.26,114.57</coordinates></Point></pointProperty></Node>
<Node g:id="4415"><pointProperty><Point><coordinates>214.71,110.09</coordinates></Point></pointProperty></Node>
<Node g:id="4421"><pointProperty><Point><coordinates>242.16,134.69</coordinates></Point></pointProperty></Node>
<Node g:id="4422"><pointProperty><Point><coordinates>225.32,131.58</coordinates></Point></pointProperty></Node>
<Node g:id="4423"><pointProperty><Point><coordinates>226.69,124.15</coordinates></Point></pointProperty></Node>
<Node g:id="4424"><pointProperty><Point><coordinates>233.35,125.03</coordinates></Point></pointProperty></Node>
<Node g:id="4425"><pointProperty><Point><coordinates>233.97,121.66</coordinates></Point></pointProperty></Node>
<Node g:id="4426"><pointProperty><Point><coordinates>243.71,122.95</coordinates></Point></pointProperty></Node>
<Node g:id="4434"><pointProperty><Point><coordinates>243.69,121.73</coordinates></Point></pointProperty></Node>
<Node g:id="4435"><pointProperty><Point><coordinates>239.54,121.19</coordinates></Point></pointProperty></Node>
<Node g:id="4436"><pointProperty><Point><coordinates>239.97,110.79</coordinates></Point></pointProperty></Node>
<Node g:id="4437"><pointProperty><Point><coordinates>245.11,111.0</coordinates></Point></pointProperty></Node>
<Node g:id="4443"><pointProperty><Point><coordinates>239.05,110.38</coordinates></Point></pointProperty></Node>
<Node g:id="4444"><pointProperty><Point><coordinates>238.62,120.79</coordinates></Point></pointProperty></Node>
<Node g:id="4445"><pointProperty><Point><coordinates>231.02,119.78</coordinates></Point></pointProperty></Node>
<Node g:id="4446"><pointProperty><Point><coordinates>231.62,116.5</coordinates></Point></pointProperty></Node>
<Node g:id="4447"><pointProperty><Point><coordinates>227.58,115.96</coordinates></Point></pointProperty></Node>
<Node g:id="4448"><pointProperty><Point><coordinates>228.69,109.95</coordinates></Point></pointProperty></Node>
<Node g:id="4456"><pointProperty><Point><coordinates>208.53,130.3</coordinates></Point></pointProperty></Node>
<Node g:id="4457"><pointProperty><Point><coordinates>223.1,132.98</coordinates></Point></pointProperty></Node>
<Node g:id="4458"><pointProperty><Point><coordinates>219.34,148.84</coordinates></Point></pointProperty></Node>
<Node g:id="4459"><pointProperty><Point><coordinates>204.94,145.42</coordinates></Point></pointProperty></Node>
<Node g:id="4465"><pointProperty><Point><coordinates>238.15,153.33</coordinates></Point></pointProperty></Node>
<Node g:id="4466"><pointProperty><Point><coordinates>227.45,150.8</coordinates></Point></pointProperty></Node>
<Node g:id="4467"><pointProperty><Point><coordinates>228.81,145.1</coordinates></Point></pointProperty></Node>
<Node g:id="4468"><pointProperty><Point><coordinates>222.44,143.59</coordinates></Point></pointProperty></Node>
<Node g:id="4469"><pointProperty><Point><coordinates>224.87,133.34</coordinates></Point></pointProperty></Node>
<Node g:id="4470"><pointProperty><Point><coordinates>241.67,136.44</coordinates></Point></pointProperty></Node>
<Node g:id="4478"><pointProperty><Point><coordinates>204.48,146.9</coordinates></Point></pointProperty></Node>
<Node g:id="4479"><pointProperty><Point><coordinates>217.49,149.99</coordinates></Point></pointProperty></Node>
<Node g:id="4480"><pointProperty><Point><coordinates>215.2,159.65</coordinates></Point></pointProperty></Node>
<Node g:id="4481"><pointProperty><Point><coordinates>202.19,156.57</coordinates></Point></pointProperty></Node>
<Node g:id="4487"><pointProperty><Point><coordinates>199.25,169.62</coordinates></Point></pointProperty></Node>
<Node g:id="4488"><pointProperty><Point><coordinates>202.01,157.99</coordinates></Point></pointProperty></Node>
<Node g:id="4489"><pointProperty><Point><coordinates>220.4,162.35</coordinates></Point></pointProperty></Node>
<Node g:id="4490"><pointProperty><Point><coordinates>219.86,170.91</coordinates></Point></pointProperty></Node>
<Node g:id="4496"><pointProperty><Point><coordinates>234.64,171.81</coordinates></Point></pointProperty></Node>
<Node g:id="4497"><pointProperty><Point><coordinates>220.99,170.95</coordinates></Point></pointProperty></Node>
<Node g:id="4498"><pointProperty><Point><coordinates>222.21,151.38</coordinates></Point></pointProperty></Node>
<Node g:id="4499"><pointProperty><Point><coordinates>238.1,155.15</coordinates></Point></pointProperty></Node>
<Node g:id="4505"><pointProperty><Point><coordinates>231.92,181.0</coordinates></Point></pointProperty></Node>
<Node g:id="4506"><pointProperty><Point><coordinates>231.07,184.04</coordinates></Point></pointProperty></Node>
<Node g:id="4507"><pointProperty><Point><coordinates>219.22,183.29</coordinates></Point></pointProperty></Node>
<Node g:id="4508"><pointProperty><Point><coordinates>219.41,180.22</coordinates></Point></pointProperty></Node>
<Node g:id="4514"><pointProperty><Point><coordinates>229.07,191.38</coordinates></Point></pointProperty></Node>
<Node g:id="4515"><pointProperty><Point><coordinates>218.81,190.74</coordinates></Point></pointProperty></Node>
<Node g:id="4516"><pointProperty><Point><coordinates>218.86,189.9</coordinates></Point></pointProperty></Node>
<Node g:id="4517"><pointProperty><Point><coordinates>220.17,185.23</coordinates></Point></pointProperty></Node>
<Node g:id="4518"><pointProperty><Point><coordinates>230.61,185.89</coordinates></Point></pointProperty></Node>
<Node g:id="4525"><pointProperty><Point><coordinates>217.97,200.53</coordinates></Point></pointProperty></Node>
<Node g:id="4526"><pointProperty><Point><coordinates>218.5,192.07</coordinates></Point></pointProperty></Node>
<Node g:id="4527"><pointProperty><Point><coordinates>228.99,192.72</coordinates></Point></pointProperty></Node>
<Node g:id="4528"><pointProperty><Point><coordinates>226.86,200.34</coordinates></Point></pointProperty></Node>
<Node g:id="4534"><pointProperty><Point><coordinates>204.84,178.75</coordinates></Point></pointProperty></Node>
<Node g:id="4535"><pointProperty><Point><coordinates>205.15,192.86</coordinates></Point></pointProperty></Node>
<Node g:id="4536"><pointProperty><Point><coordinates>190.23,189.28</coordinates></Point></pointProperty></Node>
<Node g:id="4537"><pointProperty><Point><coordinates>192.93,178.0</coordinates></Point></pointProperty></Node>
<Node g:id="4543"><pointProperty><Point><coordinates>187.77,201.66</coordinates></Point></pointProperty></Node>
<Node g:id="4544"><pointProperty><Point><coordinates>190.38,190.79</coordinates></Point></pointProperty></Node>
<Node g:id="4545"><pointProperty><Point><coordinates>197.3,192.44</coordinates></Point></pointProperty></Node>
<Node g:id="4546"><pointProperty><Point><coordinates>197.49,201.45</coordinates></Point></pointProperty></Node>
<Node g:id="4552"><pointProperty><Point><coordinates>199.03,201.28</coordinates></Point></pointProperty></Node>
<Node g:id="4553"><pointProperty><Point><coordinates>198.85,193.34</coordinates></Point></pointProperty></Node>
<Node g:id="4554"><pointProperty><Point><coordinates>205.33,194.89</coordinates></Point></pointProperty></Node>
<Node g:id="4555"><pointProperty><Point><coordinates>205.47,201.15</coordinates></Point></pointProperty></Node>
<Node g:id="4561"><pointProperty><Point><coordinates>218.26,179.66</coordinates></Point></pointProperty></Node>
<Node g:id="4562"><pointProperty><Point><coordinates>217.51,191.59</coordinates></Point></pointProperty></Node>
<Node g:id="4563"><pointProperty><Point><coordinates>207.05,191.82</coordinates></Point></pointProperty></Node>
<Node g:id="4564"><pointProperty><Point><coordinates>206.77,178.94</coordinates></Point></pointProperty></Node>
<Node g:id="4570"><pointProperty><Point><coordinates>207.07,201.21</coordinates></Point></pointProperty></Node>
<Node g:id="4571"><pointProperty><Point><coordinates>206.9,193.18</coordinates></Point></pointProperty></Node>
<Node g:id="4572"><pointProperty><Point><coordinates>217.45,192.95</coordinates></Point></pointProperty></Node>
<Node g:id="4573"><pointProperty><Point><coordinates>216.95,201.0</coordinates></Point></pointProperty></Node>
<Node g:id="4579"><pointProperty><Point><coordinates>207.59,210.68</coordinates></Point></pointProperty></Node>
<Node g:id="4580"><pointProperty><Point><coordinates>207.85,227.73</coordinates></Point></pointProperty></Node>
<Node g:id="4581"><pointProperty><Point><coordinates>188.56,225.98</coordinates></Point></pointProperty></Node>
<Node g:id="4582"><pointProperty><Point><coordinates>189.91,211.06</coordinates></Point></pointProperty></Node>
<Node g:id="4588"><pointProperty><Point><coordinates>188.33,227.42</coordinates></Point></pointProperty></Node>
<Node g:id="4589"><pointProperty><Point><coordinates>207.88,229.2</coordinates></Point></pointProperty></Node>
<Node g:id="4590"><pointProperty><Point><coordinates>208.05,240.34</coordinates></Point></pointProperty></Node>
<Node g:id="4591"><pointProperty><Point><coordinates>187.13,240.65</coordinates></Point></pointProperty></Node>
<Node g:id="4597"><pointProperty><Point><coordinates>224.8,210.3</coordinates></Point></pointProperty></Node>
<Node g:id="4598"><pointProperty><Point><coordinates>225.11,230.87</coordinates></Point></pointProperty></Node>
<Node g:id="4599"><pointProperty><Point><coordinates>209.03,231.21</coordinates></Point></pointProperty></Node>
<Node g:id="4600"><pointProperty><Point><coordinates>208.72,210.65</coordinates></Point></pointProperty></Node>
<Node g:id="4606"><pointProperty><Point><coordinates>266.04,88.95</coordinates></Point></pointProperty></Node>
<Node g:id="4607"><pointProperty><Point><coordinates>272.58,89.86</coordinates></Point></pointProperty></Node>
<Node g:id="4608"><pointProperty><Point><coordinates>271.49,97.65</coordinates></Point></pointProperty></Node>
<Node g:id="4609"><pointProperty><Point><coordinates>264.11,96.62</coordinates></Point></pointProperty></Node>
<Node g:id="4615"><pointProperty><Point><coordinates>267.56,81.5</coordinates></Point></pointProperty></Node>
<Node g:id="4616"><pointProperty><Point><coordinates>273.26,82.02</coordinates></Point></pointProperty></Node>
<Node g:id="4617"><pointProperty><Point><coordinates>272.47,87.72</coordinates></Point></pointProperty></Node>
<Node g:id="4618"><pointProperty><Point><coordinates>266.21,86.85</coordinates></Point></pointProperty></Node>
<Node g:id="4624"><pointProperty><Point><coordinates>272.92,97.95</coordinates></Point></pointProperty></Node>
<Node g:id="4625"><pointProperty><Point><coordinates>275.11,82.23</coordinates></Point></pointProperty></Node>
<Node g:id="4626"><pointProperty><Point><coordinates>288.07,83.42</coordinates></Point></pointProperty></Node>
<Node g:id="4627"><pointProperty><Point><coordinates>286.57,99.85</coordinates></Point></pointProperty></Node>
<Node g:id="4633"><pointProperty><Point><coordinates>272.11,65.75</coordinates></Point></pointProperty></Node>
<Node g:id="4634"><pointProperty><Point><coordinates>289.47,67.33</coordinates></Point></pointProperty></Node>
<Node g:id="4635"><pointProperty><Point><coordinates>288.62,76.62</coordinates></Point></pointProperty></Node>
<Node g:id="4636"><pointProperty><Point><coordinates>282.52,76.07</coordinates></Point></pointProperty></Node>
<Node g:id="4637"><pointProperty><Point><coordinates>282.02,81.55</coordinates></Point></pointProperty></Node>
<Node g:id="4638"><pointProperty><Point><coordinates>268.45,80.31</coordinates></Point></pointProperty></Node>
<Node g:id="4646"><pointProperty><Point><coordinates>283.86,115.44</coordinates></Point></pointProperty></Node>
<Node g:id="4647"><pointProperty><Point><coordinates>279.99,127.13</coordinates></Point></pointProperty></Node>
<Node g:id="4648"><pointProperty><Point><coordinates>271.38,128.69</coordinates></Point></pointProperty></Node>
<Node g:id="4649"><pointProperty><Point><coordinates>273.43,113.99</coordinates></Point></pointProperty></Node>
<Node g:id="4655"><pointProperty><Point><coordinates>261.09000000000003,112.31</coordinates></Point></pointProperty></Node>
<Node g:id="4656"><pointProperty><Point><coordinates>271.65,113.78</coordinates></Point></pointProperty></Node>
<Node g:id="4657"><pointProperty><Point><coordinates>269.55,128.79000000000002</coordinates></Point></pointProperty></Node>
<Node g:id="4658"><pointProperty><Point><coordinates>258.65000000000003,130.77</coordinates></Point></pointProperty></Node>
<Node g:id="4664"><pointProperty><Point><coordinates>255.22,150.91</coordinates></Point></pointProperty></Node>
<Node g:id="4665"><pointProperty><Point><coordinates>273.74,154.25</coordinates></Point></pointProperty></Node>
<Node g:id="4666"><pointProperty><Point><coordinates>271.26,168.0</coordinates></Point></pointProperty></Node>
<Node g:id="4667"><pointProperty><Point><coordinates>251.12,170.58</coordinates></Point></pointProperty></Node>
<Node g:id="4673"><pointProperty><Point><coordinates>277.46,137.07</coordinates></Point></pointProperty></Node>
<Node g:id="4674"><pointProperty><Point><coordinates>274.62,152.82</coordinates></Point></pointProperty></Node>
<Node g:id="4675"><pointProperty><Point><coordinates>260.27000000000004,150.23</coordinates></Point></pointProperty></Node>
<Node g:id="4676"><pointProperty><Point><coordinates>260.93,147.09</coordinates></Point></pointProperty></Node>
<Node g:id="4677"><pointProperty><Point><coordinates>255.87,146.17</coordinates></Point></pointProperty></Node>
<Node g:id="4678"><pointProperty><Point><coordinates>256.99,140.78</coordinates></Point></pointProperty></Node>
<Node g:id="4686"><pointProperty><Point><coordinates>248.49,181.77</coordinates></Point></pointProperty></Node>
<Node g:id="4687"><pointProperty><Point><coordinates>249.83,180.23</coordinates></Point></pointProperty></Node>
<Node g:id="4688"><pointProperty><Point><coordinates>253.76,179.72</coordinates></Point></pointProperty></Node>
<Node g:id="4689"><pointProperty><Point><coordinates>254.53,193.55</coordinates></Point></pointProperty></Node>
<Node g:id="4690"><pointProperty><Point><coordinates>245.87,191.12</coordinates></Point></pointProperty></Node>
<Node g:id="4697"><pointProperty><Point><coordinates>245.41,192.02</coordinates></Point></pointProperty></Node>
<Node g:id="4698"><pointProperty><Point><coordinates>254.42,194.55</coordinates></Point></pointProperty></Node>
<Node g:id="4699"><pointProperty><Point><coordinates>254.92,203.43</coordinates></Point></pointProperty></Node>
<Node g:id="4700"><pointProperty><Point><coordinates>242.01,204.15</coordinates></Point></pointProperty></Node>
<Node g:id="4706"><pointProperty><Point><coordinates>270.38,177.45</coordinates></Point></pointProperty></Node>
<Node g:id="4707"><pointProperty><Point><coordinates>270.36,189.41</coordinates></Point></pointProperty></Node>
<Node g:id="4708"><pointProperty><Point><coordinates>263.99,190.23</coordinates></Point></pointProperty></Node>
<Node g:id="4709"><pointProperty><Point><coordinates>262.48,178.47</coordinates></Point></pointProperty></Node>
<Node g:id="4715"><pointProperty><Point><coordinates>260.71000000000004,178.64</coordinates></Point></pointProperty></Node>
<Node g:id="4716"><pointProperty><Point><coordinates>262.34,191.35</coordinates></Point></pointProperty></Node>
<Node g:id="4717"><pointProperty><Point><coordinates>255.87,192.18</coordinates></Point></pointProperty></Node>
<Node g:id="4718"><pointProperty><Point><coordinates>255.16,179.35</coordinates></Point></pointProperty></Node>
</r:nodelist>
<r:edgelist>
<Edge g:id="508"><directedNode orientation="-" x:href="#503"/><directedNode orientation="+" x:href="#504"/></Edge>
<Edge g:id="509"><directedNode orientation="-" x:href="#504"/><directedNode orientation="+" x:href="#505"/></Edge>
<Edge g:id="510"><directedNode orientation="-" x:href="#505"/><directedNode orientation="+" x:href="#506"/></Edge>
<Edge g:id="511"><directedNode orientation="-" x:href="#506"/><directedNode orientation="+" x:href="#507"/></Edge>
<Edge g:id="512"><directedNode orientation="-" x:href="#507"/><directedNode orientation="+" x:href="#503"/></Edge>
<Edge g:id="521"><directedNode orientation="-" x:href="#513"/><directedNode orientation="+" x:href="#514"/></Edge>
<Edge g:id="522"><directedNode orientation="-" x:href="#514"/><directedNode orientation="+" x:href="#515"/></Edge>
<Edge g:id="523"><directedNode orientation="-" x:href="#515"/><directedNode orientation="+" x:href="#516"/></Edge>
<Edge g:id="524"><directedNode orientation="-" x:href="#516"/><directedNode orientation="+" x:href="#517"/></Edge>
<Edge g:id="525"><directedNode orientation="-" x:href="#517"/><directedNode orientation="+" x:href="#518"/></Edge>
<Edge g:id="526"><directedNode orientation="-" x:href="#518"/><directedNode orientation="+" x:href="#519"/></Edge>
<Edge g:id="527"><directedNode orientation="-" x:href="#519"/><directedNode orientation="+" x:href="#520"/></Edge>
<Edge g:id="528"><directedNode orientation="-" x:href="#520"/><directedNode orientation="+" x:href="#513"/></Edge>
<Edge g:id="535"><directedNode orientation="-" x:href="#529"/><directedNode orientation="+" x:href="#530"/></Edge>
<Edge g:id="536"><directedNode orientation="-" x:href="#530"/><directedNode orientation="+" x:href="#531"/></Edge>
<Edge g:id="537"><directedNode orientation="-" x:href="#531"/><directedNode orientation="+" x:href="#532"/></Edge>
<Edge g:id="538"><directedNode orientation="-" x:href="#532"/><directedNode orientation="+" x:href="#533"/></Edge>
<Edge g:id="539"><directedNode orientation="-" x:href="#533"/><directedNode orientation="+" x:href="#534"/></Edge>
<Edge g:id="540"><directedNode orientation="-" x:href="#534"/><directedNode orientation="+" x:href="#529"/></Edge>
<Edge g:id="547"><directedNode orientation="-" x:href="#541"/><directedNode orientation="+" x:href="#542"/></Edge>
<Edge g:id="548"><directedNode orientation="-" x:href="#542"/><directedNode orientation="+" x:href="#543"/></Edge>
<Edge g:id="549"><directedNode orientation="-" x:href="#543"/><directedNode orientation="+" x:href="#544"/></Edge>
<Edge g:id="550"><directedNode orientation="-" x:href="#544"/><directedNode orientation="+" x:href="#545"/></Edge>
<Edge g:id="551"><directedNode orientation="-" x:href="#545"/><directedNode orientation="+" x:href="#546"/></Edge>
<Edge g:id="552"><directedNode orientation="-" x:href="#546"/><directedNode orientation="+" x:href="#541"/></Edge>
<Edge g:id="561"><directedNode orientation="-" x:href="#553"/><directedNode orientation="+" x:href="#554"/></Edge>
<Edge g:id="562"><directedNode orientation="-" x:href="#554"/><directedNode orientation="+" x:href="#555"/></Edge>
<Edge g:id="563"><directedNode orientation="-" x:href="#555"/><directedNode orientation="+" x:href="#556"/></Edge>
<Edge g:id="564"><directedNode orientation="-" x:href="#556"/><directedNode orientation="+" x:href="#557"/></Edge>
<Edge g:id="565"><directedNode orientation="-" x:href="#557"/><directedNode orientation="+" x:href="#558"/></Edge>
<Edge g:id="566"><directedNode orientation="-" x:href="#558"/><directedNode orientation="+" x:href="#559"/></Edge>
<Edge g:id="567"><directedNode orientation="-" x:href="#559"/><directedNode orientation="+" x:href="#560"/></Edge>
<Edge g:id="568"><directedNode orientation="-" x:href="#560"/><directedNode orientation="+" x:href="#553"/></Edge>
<Edge g:id="577"><directedNode orientation="-" x:href="#569"/><directedNode orientation="+" x:href="#570"/></Edge>
<Edge g:id="578"><directedNode orientation="-" x:href="#570"/><directedNode orientation="+" x:href="#571"/></Edge>
<Edge g:id="579"><directedNode orientation="-" x:href="#571"/><directedNode orientation="+" x:href="#572"/></Edge>
<Edge g:id="580"><directedNode orientation="-" x:href="#572"/><directedNode orientation="+" x:href="#573"/></Edge>
<Edge g:id="581"><directedNode orientation="-" x:href="#573"/><directedNode orientation="+" x:href="#574"/></Edge>
<Edge g:id="582"><directedNode orientation="-" x:href="#574"/><directedNode orientation="+" x:href="#575"/></Edge>
<Edge g:id="583"><directedNode orientation="-" x:href="#575"/><directedNode orientation="+" x:href="#576"/></Edge>
<Edge g:id="584"><directedNode orientation="-" x:href="#576"/><directedNode orientation="+" x:href="#569"/></Edge>
<Edge g:id="593"><directedNode orientation="-" x:href="#585"/><directedNode orientation="+" x:href="#586"/></Edge>
<Edge g:id="594"><directedNode orientation="-" x:href="#586"/><directedNode orientation="+" x:href="#587"/></Edge>
<Edge g:id="595"><directedNode orientation="-" x:href="#587"/><directedNode orientation="+" x:href="#588"/></Edge>
<Edge g:id="596"><directedNode orientation="-" x:href="#588"/><directedNode orientation="+" x:href="#589"/></Edge>
<Edge g:id="597"><directedNode orientation="-" x:href="#589"/><directedNode orientation="+" x:href="#590"/></Edge>
<Edge g:id="598"><directedNode orientation="-" x:href="#590"/><directedNode orientation="+" x:href="#591"/></Edge>
<Edge g:id="599"><directedNode orientation="-" x:href="#591"/><directedNode orientation="+" x:href="#592"/></Edge>
<Edge g:id="600"><directedNode orientation="-" x:href="#592"/><directedNode orientation="+" x:href="#585"/></Edge>
<Edge g:id="607"><directedNode orientation="-" x:href="#601"/><directedNode orientation="+" x:href="#602"/></Edge>
<Edge g:id="608"><directedNode orientation="-" x:href="#602"/><directedNode orientation="+" x:href="#603"/></Edge>
<Edge g:id="609"><directedNode orientation="-" x:href="#603"/><directedNode orientation="+" x:href="#604"/></Edge>
<Edge g:id="610"><directedNode orientation="-" x:href="#604"/><directedNode orientation="+" x:href="#605"/></Edge>
<Edge g:id="611"><directedNode orientation="-" x:href="#605"/><directedNode orientation="+" x:href="#606"/></Edge>
<Edge g:id="612"><directedNode orientation="-" x:href="#606"/><directedNode orientation="+" x:href="#601"/></Edge>
<Edge g:id="618"><directedNode orientation="-" x:href="#613"/><directedNode orientation="+" x:href="#614"/></Edge>
<Edge g:id="619"><directedNode orientation="-" x:href="#614"/><directedNode orientation="+" x:href="#615"/></Edge>
<Edge g:id="620"><directedNode orientation="-" x:href="#615"/><directedNode orientation="+" x:href="#616"/></Edge>
<Edge g:id="621"><directedNode orientation="-" x:href="#616"/><directedNode orientation="+" x:href="#617"/></Edge>
<Edge g:id="622"><directedNode orientation="-" x:href="#617"/><directedNode orientation="+" x:href="#613"/></Edge>
<Edge g:id="631"><directedNode orientation="-" x:href="#623"/><directedNode orientation="+" x:href="#624"/></Edge>
<Edge g:id="632"><directedNode orientation="-" x:href="#624"/><directedNode orientation="+" x:href="#625"/></Edge>
<Edge g:id="633"><directedNode orientation="-" x:href="#625"/><directedNode orientation="+" x:href="#626"/></Edge>
<Edge g:id="634"><directedNode orientation="-" x:href="#626"/><directedNode orientation="+" x:href="#627"/></Edge>
<Edge g:id="635"><directedNode orientation="-" x:href="#627"/><directedNode orientation="+" x:href="#628"/></Edge>
<Edge g:id="636"><directedNode orientation="-" x:href="#628"/><directedNode orientation="+" x:href="#629"/></Edge>
<Edge g:id="637"><directedNode orientation="-" x:href="#629"/><directedNode orientation="+" x:href="#630"/></Edge>
<Edge g:id="638"><directedNode orientation="-" x:href="#630"/><directedNode orientation="+" x:href="#623"/></Edge>
<Edge g:id="645"><directedNode orientation="-" x:href="#639"/><directedNode orientation="+" x:href="#640"/></Edge>
<Edge g:id="646"><directedNode orientation="-" x:href="#640"/><directedNode orientation="+" x:href="#641"/></Edge>
<Edge g:id="647"><directedNode orientation="-" x:href="#641"/><directedNode orientation="+" x:href="#642"/></Edge>
<Edge g:id="648"><directedNode orientation="-" x:href="#642"/><directedNode orientation="+" x:href="#643"/></Edge>
<Edge g:id="649"><directedNode orientation="-" x:href="#643"/><directedNode orientation="+" x:href="#644"/></Edge>
<Edge g:id="650"><directedNode orientation="-" x:href="#644"/><directedNode orientation="+" x:href="#639"/></Edge>
<Edge g:id="659"><directedNode orientation="-" x:href="#651"/><directedNode orientation="+" x:href="#652"/></Edge>
<Edge g:id="660"><directedNode orientation="-" x:href="#652"/><directedNode orientation="+" x:href="#653"/></Edge>
<Edge g:id="661"><directedNode orientation="-" x:href="#653"/><directedNode orientation="+" x:href="#654"/></Edge>
<Edge g:id="662"><directedNode orientation="-" x:href="#654"/><directedNode orientation="+" x:href="#655"/></Edge>
<Edge g:id="663"><directedNode orientation="-" x:href="#655"/><directedNode orientation="+" x:href="#656"/></Edge>
<Edge g:id="664"><directedNode orientation="-" x:href="#656"/><directedNode orientation="+" x:href="#657"/></Edge>
<Edge g:id="665"><directedNode orientation="-" x:href="#657"/><directedNode orientation="+" x:href="#658"/></Edge>
<Edge g:id="666"><directedNode orientation="-" x:href="#658"/><directedNode orientation="+" x:href="#651"/></Edge>
<Edge g:id="675"><directedNode orientation="-" x:href="#667"/><directedNode orientation="+" x:href="#668"/></Edge>
<Edge g:id="676"><directedNode orientation="-" x:href="#668"/><directedNode orientation="+" x:href="#669"/></Edge>
<Edge g:id="677"><directedNode orientation="-" x:href="#669"/><directedNode orientation="+" x:href="#670"/></Edge>
<Edge g:id="678"><directedNode orientation="-" x:href="#670"/><directedNode orientation="+" x:href="#671"/></Edge>
<Edge g:id="679"><directedNode orientation="-" x:href="#671"/><directedNode orientation="+" x:href="#672"/></Edge>
<Edge g:id="680"><directedNode orientation="-" x:href="#672"/><directedNode orientation="+" x:href="#673"/></Edge>
<Edge g:id="681"><directedNode orientation="-" x:href="#673"/><directedNode orientation="+" x:href="#674"/></Edge>
<Edge g:id="682"><directedNode orientation="-" x:href="#674"/><directedNode orientation="+" x:href="#667"/></Edge>
<Edge g:id="689"><directedNode orientation="-" x:href="#683"/><directedNode orientation="+" x:href="#684"/></Edge>
<Edge g:id="690"><directedNode orientation="-" x:href="#684"/><directedNode orientation="+" x:href="#685"/></Edge>
<Edge g:id="691"><directedNode orientation="-" x:href="#685"/><directedNode orientation="+" x:href="#686"/></Edge>
<Edge g:id="692"><directedNode orientation="-" x:href="#686"/><directedNode orientation="+" x:href="#687"/></Edge>
<Edge g:id="693"><directedNode orientation="-" x:href="#687"/><directedNode orientation="+" x:href="#688"/></Edge>
<Edge g:id="694"><directedNode orientation="-" x:href="#688"/><directedNode orientation="+" x:href="#683"/></Edge>
<Edge g:id="703"><directedNode orientation="-" x:href="#695"/><directedNode orientation="+" x:href="#696"/></Edge>
<Edge g:id="704"><directedNode orientation="-" x:href="#696"/><directedNode orientation="+" x:href="#697"/></Edge>
<Edge g:id="705"><directedNode orientation="-" x:href="#697"/><directedNode orientation="+" x:href="#698"/></Edge>
<Edge g:id="706"><directedNode orientation="-" x:href="#698"/><directedNode orientation="+" x:href="#699"/></Edge>
<Edge g:id="707"><directedNode orientation="-" x:href="#699"/><directedNode orientation="+" x:href="#700"/></Edge>
<Edge g:id="708"><directedNode orientation="-" x:href="#700"/><directedNode orientation="+" x:href="#701"/></Edge>
<Edge g:id="709"><directedNode orientation="-" x:href="#701"/><directedNode orientation="+" x:href="#702"/></Edge>
<Edge g:id="710"><directedNode orientation="-" x:href="#702"/><directedNode orientation="+" x:href="#695"/></Edge>
<Edge g:id="717"><directedNode orientation="-" x:href="#711"/><directedNode orientation="+" x:href="#712"/></Edge>
<Edge g:id="718"><directedNode orientation="-" x:href="#712"/><directedNode orientation="+" x:href="#713"/></Edge>
<Edge g:id="719"><directedNode orientation="-" x:href="#713"/><directedNode orientation="+" x:href="#714"/></Edge>
<Edge g:id="720"><directedNode orientation="-" x:href="#714"/><directedNode orientation="+" x:href="#715"/></Edge>
<Edge g:id="721"><directedNode orientation="-" x:href="#715"/><directedNode orientation="+" x:href="#716"/></Edge>
<Edge g:id="722"><directedNode orientation="-" x:href="#716"/><directedNode orientation="+" x:href="#711"/></Edge>
<Edge g:id="731"><directedNode orientation="-" x:href="#723"/><directedNode orientation="+" x:href="#724"/></Edge>
<Edge g:id="732"><directedNode orientation="-" x:href="#724"/><directedNode orientation="+" x:href="#725"/></Edge>
<Edge g:id="733"><directedNode orientation="-" x:href="#725"/><directedNode orientation="+" x:href="#726"/></Edge>
<Edge g:id="734"><directedNode orientation="-" x:href="#726"/><directedNode orientation="+" x:href="#727"/></Edge>
<Edge g:id="735"><directedNode orientation="-" x:href="#727"/><directedNode orientation="+" x:href="#728"/></Edge>
<Edge g:id="736"><directedNode orientation="-" x:href="#728"/><directedNode orientation="+" x:href="#729"/></Edge>
<Edge g:id="737"><directedNode orientation="-" x:href="#729"/><directedNode orientation="+" x:href="#730"/></Edge>
<Edge g:id="738"><directedNode orientation="-" x:href="#730"/><directedNode orientation="+" x:href="#723"/></Edge>
<Edge g:id="745"><directedNode orientation="-" x:href="#739"/><directedNode orientation="+" x:href="#740"/></Edge>
<Edge g:id="746"><directedNode orientation="-" x:href="#740"/><directedNode orientation="+" x:href="#741"/></Edge>
<Edge g:id="747"><directedNode orientation="-" x:href="#741"/><directedNode orientation="+" x:href="#742"/></Edge>
<Edge g:id="748"><directedNode orientation="-" x:href="#742"/><directedNode orientation="+" x:href="#743"/></Edge>
<Edge g:id="749"><directedNode orientation="-" x:href="#743"/><directedNode orientation="+" x:href="#744"/></Edge>
<Edge g:id="750"><directedNode orientation="-" x:href="#744"/><directedNode orientation="+" x:href="#739"/></Edge>
<Edge g:id="757"><directedNode orientation="-" x:href="#751"/><directedNode orientation="+" x:href="#752"/></Edge>
<Edge g:id="758"><directedNode orientation="-" x:href="#752"/><directedNode orientation="+" x:href="#753"/></Edge>
<Edge g:id="759"><directedNode orientation="-" x:href="#753"/><directedNode orientation="+" x:href="#754"/></Edge>
<Edge g:id="760"><directedNode orientation="-" x:href="#754"/><directedNode orientation="+" x:href="#755"/></Edge>
<Edge g:id="761"><directedNode orientation="-" x:href="#755"/><directedNode orientation="+" x:href="#756"/></Edge>
<Edge g:id="762"><directedNode orientation="-" x:href="#756"/><directedNode orientation="+" x:href="#751"/></Edge>
<Edge g:id="771"><directedNode orientation="-" x:href="#763"/><directedNode orientation="+" x:href="#764"/></Edge>
<Edge g:id="772"><directedNode orientation="-" x:href="#764"/><directedNode orientation="+" x:href="#765"/></Edge>
<Edge g:id="773"><directedNode orientation="-" x:href="#765"/><directedNode orientation="+" x:href="#766"/></Edge>
<Edge g:id="774"><directedNode orientation="-" x:href="#766"/><directedNode orientation="+" x:href="#767"/></Edge>
<Edge g:id="775"><directedNode orientation="-" x:href="#767"/><directedNode orientation="+" x:href="#768"/></Edge>
<Edge g:id="776"><directedNode orientation="-" x:href="#768"/><directedNode orientation="+" x:href="#769"/></Edge>
<Edge g:id="777"><directedNode orientation="-" x:href="#769"/><directedNode orientation="+" x:href="#770"/></Edge>
<Edge g:id="778"><directedNode orientation="-" x:href="#770"/><directedNode orientation="+" x:href="#763"/></Edge>
<Edge g:id="785"><directedNode orientation="-" x:href="#779"/><directedNode orientation="+" x:href="#780"/></Edge>
<Edge g:id="786"><directedNode orientation="-" x:href="#780"/><directedNode orientation="+" x:href="#781"/></Edge>
<Edge g:id="787"><directedNode orientation="-" x:href="#781"/><directedNode orientation="+" x:href="#782"/></Edge>
<Edge g:id="788"><directedNode orientation="-" x:href="#782"/><directedNode orientation="+" x:href="#783"/></Edge>
<Edge g:id="789"><directedNode orientation="-" x:href="#783"/><directedNode orientation="+" x:href="#784"/></Edge>
<Edge g:id="790"><directedNode orientation="-" x:href="#784"/><directedNode orientation="+" x:href="#779"/></Edge>
<Edge g:id="797"><directedNode orientation="-" x:href="#791"/><directedNode orientation="+" x:href="#792"/></Edge>
<Edge g:id="798"><directedNode orientation="-" x:href="#792"/><directedNode orientation="+" x:href="#793"/></Edge>
<Edge g:id="799"><directedNode orientation="-" x:href="#793"/><directedNode orientation="+" x:href="#794"/></Edge>
<Edge g:id="800"><directedNode orientation="-" x:href="#794"/><directedNode orientation="+" x:href="#795"/></Edge>
<Edge g:id="801"><directedNode orientation="-" x:href="#795"/><directedNode orientation="+" x:href="#796"/></Edge>
<Edge g:id="802"><directedNode orientation="-" x:href="#796"/><directedNode orientation="+" x:href="#791"/></Edge>
<Edge g:id="809"><directedNode orientation="-" x:href="#803"/><directedNode orientation="+" x:href="#804"/></Edge>
<Edge g:id="810"><directedNode orientation="-" x:href="#804"/><directedNode orientation="+" x:href="#805"/></Edge>
<Edge g:id="811"><directedNode orientation="-" x:href="#805"/><directedNode orientation="+" x:href="#806"/></Edge>
<Edge g:id="812"><directedNode orientation="-" x:href="#806"/><directedNode orientation="+" x:href="#807"/></Edge>
<Edge g:id="813"><directedNode orientation="-" x:href="#807"/><directedNode orientation="+" x:href="#808"/></Edge>
<Edge g:id="814"><directedNode orientation="-" x:href="#808"/><directedNode orientation="+" x:href="#803"/></Edge>
<Edge g:id="821"><directedNode orientation="-" x:href="#815"/><directedNode orientation="+" x:href="#816"/></Edge>
<Edge g:id="822"><directedNode orientation="-" x:href="#816"/><directedNode orientation="+" x:href="#817"/></Edge>
<Edge g:id="823"><directedNode orientation="-" x:href="#817"/><directedNode orientation="+" x:href="#818"/></Edge>
<Edge g:id="824"><directedNode orientation="-" x:href="#818"/><directedNode orientation="+" x:href="#819"/></Edge>
<Edge g:id="825"><directedNode orientation="-" x:href="#819"/><directedNode orientation="+" x:href="#820"/></Edge>
<Edge g:id="826"><directedNode orientation="-" x:href="#820"/><directedNode orientation="+" x:href="#815"/></Edge>
<Edge g:id="833"><directedNode orientation="-" x:href="#827"/><directedNode orientation="+" x:href="#828"/></Edge>
<Edge g:id="834"><directedNode orientation="-" x:href="#828"/><directedNode orientation="+" x:href="#829"/></Edge>
<Edge g:id="835"><directedNode orientation="-" x:href="#829"/><directedNode orientation="+" x:href="#830"/></Edge>
<Edge g:id="836"><directedNode orientation="-" x:href="#830"/><directedNode orientation="+" x:href="#831"/></Edge>
<Edge g:id="837"><directedNode orientation="-" x:href="#831"/><directedNode orientation="+" x:href="#832"/></Edge>
<Edge g:id="838"><directedNode orientation="-" x:href="#832"/><directedNode orientation="+" x:href="#827"/></Edge>
<Edge g:id="844"><directedNode orientation="-" x:href="#839"/><directedNode orientation="+" x:href="#840"/></Edge>
<Edge g:id="845"><directedNode orientation="-" x:href="#840"/><directedNode orientation="+" x:href="#841"/></Edge>
<Edge g:id="846"><directedNode orientation="-" x:href="#841"/><directedNode orientation="+" x:href="#842"/></Edge>
<Edge g:id="847"><directedNode orientation="-" x:href="#842"/><directedNode orientation="+" x:href="#843"/></Edge>
<Edge g:id="848"><directedNode orientation="-" x:href="#843"/><directedNode orientation="+" x:href="#839"/></Edge>
<Edge g:id="857"><directedNode orientation="-" x:href="#849"/><directedNode orientation="+" x:href="#850"/></Edge>
<Edge g:id="858"><directedNode orientation="-" x:href="#850"/><directedNode orientation="+" x:href="#851"/></Edge>
<Edge g:id="859"><directedNode orientation="-" x:href="#851"/><directedNode orientation="+" x:href="#852"/></Edge>
<Edge g:id="860"><directedNode orientation="-" x:href="#852"/><directedNode orientation="+" x:href="#853"/></Edge>
<Edge g:id="861"><directedNode orientation="-" x:href="#853"/><directedNode orientation="+" x:href="#854"/></Edge>
<Edge g:id="862"><directedNode orientation="-" x:href="#854"/><directedNode orientation="+" x:href="#855"/></Edge>
<Edge g:id="863"><directedNode orientation="-" x:href="#855"/><directedNode orientation="+" x:href="#856"/></Edge>
<Edge g:id="864"><directedNode orientation="-" x:href="#856"/><directedNode orientation="+" x:href="#849"/></Edge>
<Edge g:id="871"><directedNode orientation="-" x:href="#865"/><directedNode orientation="+" x:href="#866"/></Edge>
<Edge g:id="872"><directedNode orientation="-" x:href="#866"/><directedNode orientation="+" x:href="#867"/></Edge>
<Edge g:id="873"><directedNode orientation="-" x:href="#867"/><directedNode orientation="+" x:href="#868"/></Edge>
<Edge g:id="874"><directedNode orientation="-" x:href="#868"/><directedNode orientation="+" x:href="#869"/></Edge>
<Edge g:id="875"><directedNode orientation="-" x:href="#869"/><directedNode orientation="+" x:href="#870"/></Edge>
<Edge g:id="876"><directedNode orientation="-" x:href="#870"/><directedNode orientation="+" x:href="#865"/></Edge>
<Edge g:id="885"><directedNode orientation="-" x:href="#877"/><directedNode orientation="+" x:href="#878"/></Edge>
<Edge g:id="886"><directedNode orientation="-" x:href="#878"/><directedNode orientation="+" x:href="#879"/></Edge>
<Edge g:id="887"><directedNode orientation="-" x:href="#879"/><directedNode orientation="+" x:href="#880"/></Edge>
<Edge g:id="888"><directedNode orientation="-" x:href="#880"/><directedNode orientation="+" x:href="#881"/></Edge>
<Edge g:id="889"><directedNode orientation="-" x:href="#881"/><directedNode orientation="+" x:href="#882"/></Edge>
<Edge g:id="890"><directedNode orientation="-" x:href="#882"/><directedNode orientation="+" x:href="#883"/></Edge>
<Edge g:id="891"><directedNode orientation="-" x:href="#883"/><directedNode orientation="+" x:href="#884"/></Edge>
<Edge g:id="892"><directedNode orientation="-" x:href="#884"/><directedNode orientation="+" x:href="#877"/></Edge>
<Edge g:id="898"><directedNode orientation="-" x:href="#893"/><directedNode orientation="+" x:href="#894"/></Edge>
<Edge g:id="899"><directedNode orientation="-" x:href="#894"/><directedNode orientation="+" x:href="#895"/></Edge>
<Edge g:id="900"><directedNode orientation="-" x:href="#895"/><directedNode orientation="+" x:href="#896"/></Edge>
<Edge g:id="901"><directedNode orientation="-" x:href="#896"/><directedNode orientation="+" x:href="#897"/></Edge>
<Edge g:id="902"><directedNode orientation="-" x:href="#897"/><directedNode orientation="+" x:href="#893"/></Edge>
<Edge g:id="909"><directedNode orientation="-" x:href="#903"/><directedNode orientation="+" x:href="#904"/></Edge>
<Edge g:id="910"><directedNode orientation="-" x:href="#904"/><directedNode orientation="+" x:href="#905"/></Edge>
<Edge g:id="911"><directedNode orientation="-" x:href="#905"/><directedNode orientation="+" x:href="#506"/></Edge>
<Edge g:id="912"><directedNode orientation="-" x:href="#505"/><directedNode orientation="+" x:href="#906"/></Edge>
<Edge g:id="913"><directedNode orientation="-" x:href="#906"/><directedNode orientation="+" x:href="#907"/></Edge>
<Edge g:id="914"><directedNode orientation="-" x:href="#907"/><directedNode orientation="+" x:href="#908"/></Edge>
<Edge g:id="915"><directedNode orientation="-" x:href="#908"/><directedNode orientation="+" x:href="#903"/></Edge>
<Edge g:id="916"><directedNode orientation="-" x:href="#515"/><directedNode orientation="+" x:href="#903"/></Edge>
<Edge g:id="917"><directedNode orientation="-" x:href="#908"/><directedNode orientation="+" x:href="#516"/></Edge>
<Edge g:id="928"><directedNode orientation="-" x:href="#918"/><directedNode orientation="+" x:href="#919"/></Edge>
<Edge g:id="929"><directedNode orientation="-" x:href="#919"/><directedNode orientation="+" x:href="#920"/></Edge>
<Edge g:id="930"><directedNode orientation="-" x:href="#920"/><directedNode orientation="+" x:href="#921"/></Edge>
<Edge g:id="931"><directedNode orientation="-" x:href="#921"/><directedNode orientation="+" x:href="#922"/></Edge>
<Edge g:id="932"><directedNode orientation="-" x:href="#922"/><directedNode orientation="+" x:href="#923"/></Edge>
<Edge g:id="933"><directedNode orientation="-" x:href="#923"/><directedNode orientation="+" x:href="#924"/></Edge>
<Edge g:id="934"><directedNode orientation="-" x:href="#924"/><directedNode orientation="+" x:href="#925"/></Edge>
<Edge g:id="935"><directedNode orientation="-" x:href="#925"/><directedNode orientation="+" x:href="#926"/></Edge>
<Edge g:id="936"><directedNode orientation="-" x:href="#926"/><directedNode orientation="+" x:href="#927"/></Edge>
<Edge g:id="937"><directedNode orientation="-" x:href="#927"/><directedNode orientation="+" x:href="#918"/></Edge>
<Edge g:id="944"><directedNode orientation="-" x:href="#938"/><directedNode orientation="+" x:href="#939"/></Edge>
<Edge g:id="945"><directedNode orientation="-" x:href="#939"/><directedNode orientation="+" x:href="#940"/></Edge>
<Edge g:id="946"><directedNode orientation="-" x:href="#940"/><directedNode orientation="+" x:href="#918"/></Edge>
<Edge g:id="947"><directedNode orientation="-" x:href="#927"/><directedNode orientation="+" x:href="#941"/></Edge>
<Edge g:id="948"><directedNode orientation="-" x:href="#941"/><directedNode orientation="+" x:href="#942"/></Edge>
<Edge g:id="949"><directedNode orientation="-" x:href="#942"/><directedNode orientation="+" x:href="#943"/></Edge>
<Edge g:id="950"><directedNode orientation="-" x:href="#943"/><directedNode orientation="+" x:href="#938"/></Edge>
<Edge g:id="955"><directedNode orientation="-" x:href="#513"/><directedNode orientation="+" x:href="#951"/></Edge>
<Edge g:id="956"><directedNode orientation="-" x:href="#951"/><directedNode orientation="+" x:href="#952"/></Edge>
<Edge g:id="957"><directedNode orientation="-" x:href="#952"/><directedNode orientation="+" x:href="#938"/></Edge>
<Edge g:id="958"><directedNode orientation="-" x:href="#943"/><directedNode orientation="+" x:href="#953"/></Edge>
<Edge g:id="959"><directedNode orientation="-" x:href="#953"/><directedNode orientation="+" x:href="#954"/></Edge>
<Edge g:id="960"><directedNode orientation="-" x:href="#954"/><directedNode orientation="+" x:href="#514"/></Edge>
<Edge g:id="961"><directedNode orientation="-" x:href="#529"/><directedNode orientation="+" x:href="#520"/></Edge>
<Edge g:id="962"><directedNode orientation="-" x:href="#519"/><directedNode orientation="+" x:href="#530"/></Edge>
<Edge g:id="973"><directedNode orientation="-" x:href="#963"/><directedNode orientation="+" x:href="#964"/></Edge>
<Edge g:id="974"><directedNode orientation="-" x:href="#964"/><directedNode orientation="+" x:href="#965"/></Edge>
<Edge g:id="975"><directedNode orientation="-" x:href="#965"/><directedNode orientation="+" x:href="#966"/></Edge>
<Edge g:id="976"><directedNode orientation="-" x:href="#966"/><directedNode orientation="+" x:href="#967"/></Edge>
<Edge g:id="977"><directedNode orientation="-" x:href="#967"/><directedNode orientation="+" x:href="#968"/></Edge>
<Edge g:id="978"><directedNode orientation="-" x:href="#968"/><directedNode orientation="+" x:href="#969"/></Edge>
<Edge g:id="979"><directedNode orientation="-" x:href="#969"/><directedNode orientation="+" x:href="#970"/></Edge>
<Edge g:id="980"><directedNode orientation="-" x:href="#970"/><directedNode orientation="+" x:href="#971"/></Edge>
<Edge g:id="981"><directedNode orientation="-" x:href="#971"/><directedNode orientation="+" x:href="#972"/></Edge>
<Edge g:id="982"><directedNode orientation="-" x:href="#972"/><directedNode orientation="+" x:href="#963"/></Edge>
<Edge g:id="989"><directedNode orientation="-" x:href="#983"/><directedNode orientation="+" x:href="#984"/></Edge>
<Edge g:id="990"><directedNode orientation="-" x:href="#984"/><directedNode orientation="+" x:href="#985"/></Edge>
<Edge g:id="991"><directedNode orientation="-" x:href="#985"/><directedNode orientation="+" x:href="#963"/></Edge>
<Edge g:id="992"><directedNode orientation="-" x:href="#972"/><directedNode orientation="+" x:href="#986"/></Edge>
<Edge g:id="993"><directedNode orientation="-" x:href="#986"/><directedNode orientation="+" x:href="#987"/></Edge>
<Edge g:id="994"><directedNode orientation="-" x:href="#987"/><directedNode orientation="+" x:href="#988"/></Edge>
<Edge g:id="995"><directedNode orientation="-" x:href="#988"/><directedNode orientation="+" x:href="#983"/></Edge>
<Edge g:id="1002"><directedNode orientation="-" x:href="#533"/><directedNode orientation="+" x:href="#996"/></Edge>
<Edge g:id="1003"><directedNode orientation="-" x:href="#996"/><directedNode orientation="+" x:href="#997"/></Edge>
<Edge g:id="1004"><directedNode orientation="-" x:href="#997"/><directedNode orientation="+" x:href="#983"/></Edge>
<Edge g:id="1005"><directedNode orientation="-" x:href="#988"/><directedNode orientation="+" x:href="#998"/></Edge>
<Edge g:id="1006"><directedNode orientation="-" x:href="#998"/><directedNode orientation="+" x:href="#999"/></Edge>
<Edge g:id="1007"><directedNode orientation="-" x:href="#999"/><directedNode orientation="+" x:href="#1000"/></Edge>
<Edge g:id="1008"><directedNode orientation="-" x:href="#1000"/><directedNode orientation="+" x:href="#1001"/></Edge>
<Edge g:id="1009"><directedNode orientation="-" x:href="#1001"/><directedNode orientation="+" x:href="#534"/></Edge>
<Edge g:id="1020"><directedNode orientation="-" x:href="#1010"/><directedNode orientation="+" x:href="#1011"/></Edge>
<Edge g:id="1021"><directedNode orientation="-" x:href="#1011"/><directedNode orientation="+" x:href="#1012"/></Edge>
<Edge g:id="1022"><directedNode orientation="-" x:href="#1012"/><directedNode orientation="+" x:href="#1013"/></Edge>
<Edge g:id="1023"><directedNode orientation="-" x:href="#1013"/><directedNode orientation="+" x:href="#1014"/></Edge>
<Edge g:id="1024"><directedNode orientation="-" x:href="#1014"/><directedNode orientation="+" x:href="#1015"/></Edge>
<Edge g:id="1025"><directedNode orientation="-" x:href="#1015"/><directedNode orientation="+" x:href="#1016"/></Edge>
<Edge g:id="1026"><directedNode orientation="-" x:href="#1016"/><directedNode orientation="+" x:href="#1017"/></Edge>
<Edge g:id="1027"><directedNode orientation="-" x:href="#1017"/><directedNode orientation="+" x:href="#1018"/></Edge>
<Edge g:id="1028"><directedNode orientation="-" x:href="#1018"/><directedNode orientation="+" x:href="#1019"/></Edge>
<Edge g:id="1029"><directedNode orientation="-" x:href="#1019"/><directedNode orientation="+" x:href="#1010"/></Edge>
<Edge g:id="1034"><directedNode orientation="-" x:href="#1030"/><directedNode orientation="+" x:href="#1010"/></Edge>
<Edge g:id="1035"><directedNode orientation="-" x:href="#1019"/><directedNode orientation="+" x:href="#1031"/></Edge>
<Edge g:id="1036"><directedNode orientation="-" x:href="#1031"/><directedNode orientation="+" x:href="#1032"/></Edge>
<Edge g:id="1037"><directedNode orientation="-" x:href="#1032"/><directedNode orientation="+" x:href="#1033"/></Edge>
<Edge g:id="1038"><directedNode orientation="-" x:href="#1033"/><directedNode orientation="+" x:href="#1030"/></Edge>
<Edge g:id="1043"><directedNode orientation="-" x:href="#541"/><directedNode orientation="+" x:href="#1039"/></Edge>
<Edge g:id="1044"><directedNode orientation="-" x:href="#1039"/><directedNode orientation="+" x:href="#1040"/></Edge>
<Edge g:id="1045"><directedNode orientation="-" x:href="#1040"/><directedNode orientation="+" x:href="#1030"/></Edge>
<Edge g:id="1046"><directedNode orientation="-" x:href="#1033"/><directedNode orientation="+" x:href="#1041"/></Edge>
<Edge g:id="1047"><directedNode orientation="-" x:href="#1041"/><directedNode orientation="+" x:href="#1042"/></Edge>
<Edge g:id="1048"><directedNode orientation="-" x:href="#1042"/><directedNode orientation="+" x:href="#542"/></Edge>
<Edge g:id="1053"><directedNode orientation="-" x:href="#1049"/><directedNode orientation="+" x:href="#546"/></Edge>
<Edge g:id="1054"><directedNode orientation="-" x:href="#545"/><directedNode orientation="+" x:href="#1050"/></Edge>
<Edge g:id="1055"><directedNode orientation="-" x:href="#1050"/><directedNode orientation="+" x:href="#1051"/></Edge>
<Edge g:id="1056"><directedNode orientation="-" x:href="#1051"/><directedNode orientation="+" x:href="#1052"/></Edge>
<Edge g:id="1057"><directedNode orientation="-" x:href="#1052"/><directedNode orientation="+" x:href="#1049"/></Edge>
<Edge g:id="1064"><directedNode orientation="-" x:href="#613"/><directedNode orientation="+" x:href="#1058"/></Edge>
<Edge g:id="1065"><directedNode orientation="-" x:href="#1058"/><directedNode orientation="+" x:href="#1059"/></Edge>
<Edge g:id="1066"><directedNode orientation="-" x:href="#1059"/><directedNode orientation="+" x:href="#1060"/></Edge>
<Edge g:id="1067"><directedNode orientation="-" x:href="#1060"/><directedNode orientation="+" x:href="#1061"/></Edge>
<Edge g:id="1068"><directedNode orientation="-" x:href="#1061"/><directedNode orientation="+" x:href="#1049"/></Edge>
<Edge g:id="1069"><directedNode orientation="-" x:href="#1052"/><directedNode orientation="+" x:href="#1062"/></Edge>
<Edge g:id="1070"><directedNode orientation="-" x:href="#1062"/><directedNode orientation="+" x:href="#1063"/></Edge>
<Edge g:id="1071"><directedNode orientation="-" x:href="#1063"/><directedNode orientation="+" x:href="#614"/></Edge>
<Edge g:id="1078"><directedNode orientation="-" x:href="#1072"/><directedNode orientation="+" x:href="#1073"/></Edge>
<Edge g:id="1079"><directedNode orientation="-" x:href="#1073"/><directedNode orientation="+" x:href="#1074"/></Edge>
<Edge g:id="1080"><directedNode orientation="-" x:href="#1074"/><directedNode orientation="+" x:href="#1075"/></Edge>
<Edge g:id="1081"><directedNode orientation="-" x:href="#1075"/><directedNode orientation="+" x:href="#1076"/></Edge>
<Edge g:id="1082"><directedNode orientation="-" x:href="#1076"/><directedNode orientation="+" x:href="#1077"/></Edge>
<Edge g:id="1083"><directedNode orientation="-" x:href="#1077"/><directedNode orientation="+" x:href="#1072"/></Edge>
<Edge g:id="1086"><directedNode orientation="-" x:href="#553"/><directedNode orientation="+" x:href="#1072"/></Edge>
<Edge g:id="1087"><directedNode orientation="-" x:href="#1077"/><directedNode orientation="+" x:href="#1084"/></Edge>
<Edge g:id="1088"><directedNode orientation="-" x:href="#1084"/><directedNode orientation="+" x:href="#1085"/></Edge>
<Edge g:id="1089"><directedNode orientation="-" x:href="#1085"/><directedNode orientation="+" x:href="#554"/></Edge>
<Edge g:id="1094"><directedNode orientation="-" x:href="#1090"/><directedNode orientation="+" x:href="#504"/></Edge>
<Edge g:id="1095"><directedNode orientation="-" x:href="#503"/><directedNode orientation="+" x:href="#1091"/></Edge>
<Edge g:id="1096"><directedNode orientation="-" x:href="#1091"/><directedNode orientation="+" x:href="#1092"/></Edge>
<Edge g:id="1097"><directedNode orientation="-" x:href="#1092"/><directedNode orientation="+" x:href="#1093"/></Edge>
<Edge g:id="1098"><directedNode orientation="-" x:href="#1093"/><directedNode orientation="+" x:href="#1090"/></Edge>
<Edge g:id="1101"><directedNode orientation="-" x:href="#559"/><directedNode orientation="+" x:href="#1090"/></Edge>
<Edge g:id="1102"><directedNode orientation="-" x:href="#1093"/><directedNode orientation="+" x:href="#1099"/></Edge>
<Edge g:id="1103"><directedNode orientation="-" x:href="#1099"/><directedNode orientation="+" x:href="#1100"/></Edge>
<Edge g:id="1104"><directedNode orientation="-" x:href="#1100"/><directedNode orientation="+" x:href="#560"/></Edge>
<Edge g:id="1107"><directedNode orientation="-" x:href="#1105"/><directedNode orientation="+" x:href="#558"/></Edge>
<Edge g:id="1108"><directedNode orientation="-" x:href="#557"/><directedNode orientation="+" x:href="#1106"/></Edge>
<Edge g:id="1109"><directedNode orientation="-" x:href="#1106"/><directedNode orientation="+" x:href="#1105"/></Edge>
<Edge g:id="1114"><directedNode orientation="-" x:href="#571"/><directedNode orientation="+" x:href="#1110"/></Edge>
<Edge g:id="1115"><directedNode orientation="-" x:href="#1110"/><directedNode orientation="+" x:href="#1111"/></Edge>
<Edge g:id="1116"><directedNode orientation="-" x:href="#1111"/><directedNode orientation="+" x:href="#1105"/></Edge>
<Edge g:id="1117"><directedNode orientation="-" x:href="#1106"/><directedNode orientation="+" x:href="#1112"/></Edge>
<Edge g:id="1118"><directedNode orientation="-" x:href="#1112"/><directedNode orientation="+" x:href="#1113"/></Edge>
<Edge g:id="1119"><directedNode orientation="-" x:href="#1113"/><directedNode orientation="+" x:href="#572"/></Edge>
<Edge g:id="1122"><directedNode orientation="-" x:href="#1120"/><directedNode orientation="+" x:href="#518"/></Edge>
<Edge g:id="1123"><directedNode orientation="-" x:href="#517"/><directedNode orientation="+" x:href="#1121"/></Edge>
<Edge g:id="1124"><directedNode orientation="-" x:href="#1121"/><directedNode orientation="+" x:href="#1120"/></Edge>
<Edge g:id="1125"><directedNode orientation="-" x:href="#569"/><directedNode orientation="+" x:href="#1120"/></Edge>
<Edge g:id="1126"><directedNode orientation="-" x:href="#1121"/><directedNode orientation="+" x:href="#570"/></Edge>
<Edge g:id="1131"><directedNode orientation="-" x:href="#587"/><directedNode orientation="+" x:href="#1127"/></Edge>
<Edge g:id="1132"><directedNode orientation="-" x:href="#1127"/><directedNode orientation="+" x:href="#1128"/></Edge>
<Edge g:id="1133"><directedNode orientation="-" x:href="#1128"/><directedNode orientation="+" x:href="#576"/></Edge>
<Edge g:id="1134"><directedNode orientation="-" x:href="#575"/><directedNode orientation="+" x:href="#1129"/></Edge>
<Edge g:id="1135"><directedNode orientation="-" x:href="#1129"/><directedNode orientation="+" x:href="#1130"/></Edge>
<Edge g:id="1136"><directedNode orientation="-" x:href="#1130"/><directedNode orientation="+" x:href="#588"/></Edge>
<Edge g:id="1143"><directedNode orientation="-" x:href="#1137"/><directedNode orientation="+" x:href="#1138"/></Edge>
<Edge g:id="1144"><directedNode orientation="-" x:href="#1138"/><directedNode orientation="+" x:href="#1139"/></Edge>
<Edge g:id="1145"><directedNode orientation="-" x:href="#1139"/><directedNode orientation="+" x:href="#532"/></Edge>
<Edge g:id="1146"><directedNode orientation="-" x:href="#531"/><directedNode orientation="+" x:href="#1140"/></Edge>
<Edge g:id="1147"><directedNode orientation="-" x:href="#1140"/><directedNode orientation="+" x:href="#1141"/></Edge>
<Edge g:id="1148"><directedNode orientation="-" x:href="#1141"/><directedNode orientation="+" x:href="#1142"/></Edge>
<Edge g:id="1149"><directedNode orientation="-" x:href="#1142"/><directedNode orientation="+" x:href="#1137"/></Edge>
<Edge g:id="1152"><directedNode orientation="-" x:href="#585"/><directedNode orientation="+" x:href="#1150"/></Edge>
<Edge g:id="1153"><directedNode orientation="-" x:href="#1150"/><directedNode orientation="+" x:href="#1151"/></Edge>
<Edge g:id="1154"><directedNode orientation="-" x:href="#1151"/><directedNode orientation="+" x:href="#1137"/></Edge>
<Edge g:id="1155"><directedNode orientation="-" x:href="#1142"/><directedNode orientation="+" x:href="#586"/></Edge>
<Edge g:id="1164"><directedNode orientation="-" x:href="#1156"/><directedNode orientation="+" x:href="#1157"/></Edge>
<Edge g:id="1165"><directedNode orientation="-" x:href="#1157"/><directedNode orientation="+" x:href="#1158"/></Edge>
<Edge g:id="1166"><directedNode orientation="-" x:href="#1158"/><directedNode orientation="+" x:href="#1159"/></Edge>
<Edge g:id="1167"><directedNode orientation="-" x:href="#1159"/><directedNode orientation="+" x:href="#1160"/></Edge>
<Edge g:id="1168"><directedNode orientation="-" x:href="#1160"/><directedNode orientation="+" x:href="#592"/></Edge>
<Edge g:id="1169"><directedNode orientation="-" x:href="#591"/><directedNode orientation="+" x:href="#1161"/></Edge>
<Edge g:id="1170"><directedNode orientation="-" x:href="#1161"/><directedNode orientation="+" x:href="#1162"/></Edge>
<Edge g:id="1171"><directedNode orientation="-" x:href="#1162"/><directedNode orientation="+" x:href="#1163"/></Edge>
<Edge g:id="1172"><directedNode orientation="-" x:href="#1163"/><directedNode orientation="+" x:href="#1156"/></Edge>
<Edge g:id="1179"><directedNode orientation="-" x:href="#603"/><directedNode orientation="+" x:href="#1173"/></Edge>
<Edge g:id="1180"><directedNode orientation="-" x:href="#1173"/><directedNode orientation="+" x:href="#1174"/></Edge>
<Edge g:id="1181"><directedNode orientation="-" x:href="#1174"/><directedNode orientation="+" x:href="#1156"/></Edge>
<Edge g:id="1182"><directedNode orientation="-" x:href="#1163"/><directedNode orientation="+" x:href="#1175"/></Edge>
<Edge g:id="1183"><directedNode orientation="-" x:href="#1175"/><directedNode orientation="+" x:href="#1176"/></Edge>
<Edge g:id="1184"><directedNode orientation="-" x:href="#1176"/><directedNode orientation="+" x:href="#1177"/></Edge>
<Edge g:id="1185"><directedNode orientation="-" x:href="#1177"/><directedNode orientation="+" x:href="#1178"/></Edge>
<Edge g:id="1186"><directedNode orientation="-" x:href="#1178"/><directedNode orientation="+" x:href="#604"/></Edge>
<Edge g:id="1193"><directedNode orientation="-" x:href="#601"/><directedNode orientation="+" x:href="#1187"/></Edge>
<Edge g:id="1194"><directedNode orientation="-" x:href="#1187"/><directedNode orientation="+" x:href="#1188"/></Edge>
<Edge g:id="1195"><directedNode orientation="-" x:href="#1188"/><directedNode orientation="+" x:href="#544"/></Edge>
<Edge g:id="1196"><directedNode orientation="-" x:href="#543"/><directedNode orientation="+" x:href="#1189"/></Edge>
<Edge g:id="1197"><directedNode orientation="-" x:href="#1189"/><directedNode orientation="+" x:href="#1190"/></Edge>
<Edge g:id="1198"><directedNode orientation="-" x:href="#1190"/><directedNode orientation="+" x:href="#1191"/></Edge>
<Edge g:id="1199"><directedNode orientation="-" x:href="#1191"/><directedNode orientation="+" x:href="#1192"/></Edge>
<Edge g:id="1200"><directedNode orientation="-" x:href="#1192"/><directedNode orientation="+" x:href="#602"/></Edge>
<Edge g:id="1207"><directedNode orientation="-" x:href="#1201"/><directedNode orientation="+" x:href="#1202"/></Edge>
<Edge g:id="1208"><directedNode orientation="-" x:href="#1202"/><directedNode orientation="+" x:href="#1203"/></Edge>
<Edge g:id="1209"><directedNode orientation="-" x:href="#1203"/><directedNode orientation="+" x:href="#606"/></Edge>
<Edge g:id="1210"><directedNode orientation="-" x:href="#605"/><directedNode orientation="+" x:href="#1204"/></Edge>
<Edge g:id="1211"><directedNode orientation="-" x:href="#1204"/><directedNode orientation="+" x:href="#1205"/></Edge>
<Edge g:id="1212"><directedNode orientation="-" x:href="#1205"/><directedNode orientation="+" x:href="#1206"/></Edge>
<Edge g:id="1213"><directedNode orientation="-" x:href="#1206"/><directedNode orientation="+" x:href="#1201"/></Edge>
<Edge g:id="1218"><directedNode orientation="-" x:href="#625"/><directedNode orientation="+" x:href="#1214"/></Edge>
<Edge g:id="1219"><directedNode orientation="-" x:href="#1214"/><directedNode orientation="+" x:href="#1215"/></Edge>
<Edge g:id="1220"><directedNode orientation="-" x:href="#1215"/><directedNode orientation="+" x:href="#1201"/></Edge>
<Edge g:id="1221"><directedNode orientation="-" x:href="#1206"/><directedNode orientation="+" x:href="#1216"/></Edge>
<Edge g:id="1222"><directedNode orientation="-" x:href="#1216"/><directedNode orientation="+" x:href="#1217"/></Edge>
<Edge g:id="1223"><directedNode orientation="-" x:href="#1217"/><directedNode orientation="+" x:href="#626"/></Edge>
<Edge g:id="1228"><directedNode orientation="-" x:href="#623"/><directedNode orientation="+" x:href="#1224"/></Edge>
<Edge g:id="1229"><directedNode orientation="-" x:href="#1224"/><directedNode orientation="+" x:href="#1225"/></Edge>
<Edge g:id="1230"><directedNode orientation="-" x:href="#1225"/><directedNode orientation="+" x:href="#616"/></Edge>
<Edge g:id="1231"><directedNode orientation="-" x:href="#615"/><directedNode orientation="+" x:href="#1226"/></Edge>
<Edge g:id="1232"><directedNode orientation="-" x:href="#1226"/><directedNode orientation="+" x:href="#1227"/></Edge>
<Edge g:id="1233"><directedNode orientation="-" x:href="#1227"/><directedNode orientation="+" x:href="#624"/></Edge>
<Edge g:id="1240"><directedNode orientation="-" x:href="#1234"/><directedNode orientation="+" x:href="#1235"/></Edge>
<Edge g:id="1241"><directedNode orientation="-" x:href="#1235"/><directedNode orientation="+" x:href="#1236"/></Edge>
<Edge g:id="1242"><directedNode orientation="-" x:href="#1236"/><directedNode orientation="+" x:href="#630"/></Edge>
<Edge g:id="1243"><directedNode orientation="-" x:href="#629"/><directedNode orientation="+" x:href="#1237"/></Edge>
<Edge g:id="1244"><directedNode orientation="-" x:href="#1237"/><directedNode orientation="+" x:href="#1238"/></Edge>
<Edge g:id="1245"><directedNode orientation="-" x:href="#1238"/><directedNode orientation="+" x:href="#1239"/></Edge>
<Edge g:id="1246"><directedNode orientation="-" x:href="#1239"/><directedNode orientation="+" x:href="#1234"/></Edge>
<Edge g:id="1253"><directedNode orientation="-" x:href="#1247"/><directedNode orientation="+" x:href="#1248"/></Edge>
<Edge g:id="1254"><directedNode orientation="-" x:href="#1248"/><directedNode orientation="+" x:href="#1249"/></Edge>
<Edge g:id="1255"><directedNode orientation="-" x:href="#1249"/><directedNode orientation="+" x:href="#1234"/></Edge>
<Edge g:id="1256"><directedNode orientation="-" x:href="#1239"/><directedNode orientation="+" x:href="#1250"/></Edge>
<Edge g:id="1257"><directedNode orientation="-" x:href="#1250"/><directedNode orientation="+" x:href="#1251"/></Edge>
<Edge g:id="1258"><directedNode orientation="-" x:href="#1251"/><directedNode orientation="+" x:href="#1252"/></Edge>
<Edge g:id="1259"><directedNode orientation="-" x:href="#1252"/><directedNode orientation="+" x:href="#1247"/></Edge>
<Edge g:id="1268"><directedNode orientation="-" x:href="#1260"/><directedNode orientation="+" x:href="#1261"/></Edge>
<Edge g:id="1269"><directedNode orientation="-" x:href="#1261"/><directedNode orientation="+" x:href="#1262"/></Edge>
<Edge g:id="1270"><directedNode orientation="-" x:href="#1262"/><directedNode orientation="+" x:href="#1263"/></Edge>
<Edge g:id="1271"><directedNode orientation="-" x:href="#1263"/><directedNode orientation="+" x:href="#1264"/></Edge>
<Edge g:id="1272"><directedNode orientation="-" x:href="#1264"/><directedNode orientation="+" x:href="#1265"/></Edge>
<Edge g:id="1273"><directedNode orientation="-" x:href="#1265"/><directedNode orientation="+" x:href="#1266"/></Edge>
<Edge g:id="1274"><directedNode orientation="-" x:href="#1266"/><directedNode orientation="+" x:href="#1267"/></Edge>
<Edge g:id="1275"><directedNode orientation="-" x:href="#1267"/><directedNode orientation="+" x:href="#1260"/></Edge>
<Edge g:id="1276"><directedNode orientation="-" x:href="#641"/><directedNode orientation="+" x:href="#1260"/></Edge>
<Edge g:id="1277"><directedNode orientation="-" x:href="#1267"/><directedNode orientation="+" x:href="#642"/></Edge>
<Edge g:id="1282"><directedNode orientation="-" x:href="#1278"/><directedNode orientation="+" x:href="#556"/></Edge>
<Edge g:id="1283"><directedNode orientation="-" x:href="#555"/><directedNode orientation="+" x:href="#1279"/></Edge>
<Edge g:id="1284"><directedNode orientation="-" x:href="#1279"/><directedNode orientation="+" x:href="#1280"/></Edge>
<Edge g:id="1285"><directedNode orientation="-" x:href="#1280"/><directedNode orientation="+" x:href="#1281"/></Edge>
<Edge g:id="1286"><directedNode orientation="-" x:href="#1281"/><directedNode orientation="+" x:href="#1278"/></Edge>
<Edge g:id="1291"><directedNode orientation="-" x:href="#639"/><directedNode orientation="+" x:href="#1287"/></Edge>
<Edge g:id="1292"><directedNode orientation="-" x:href="#1287"/><directedNode orientation="+" x:href="#1288"/></Edge>
<Edge g:id="1293"><directedNode orientation="-" x:href="#1288"/><directedNode orientation="+" x:href="#1278"/></Edge>
<Edge g:id="1294"><directedNode orientation="-" x:href="#1281"/><directedNode orientation="+" x:href="#1289"/></Edge>
<Edge g:id="1295"><directedNode orientation="-" x:href="#1289"/><directedNode orientation="+" x:href="#1290"/></Edge>
<Edge g:id="1296"><directedNode orientation="-" x:href="#1290"/><directedNode orientation="+" x:href="#640"/></Edge>
<Edge g:id="1301"><directedNode orientation="-" x:href="#1297"/><directedNode orientation="+" x:href="#644"/></Edge>
<Edge g:id="1302"><directedNode orientation="-" x:href="#643"/><directedNode orientation="+" x:href="#1298"/></Edge>
<Edge g:id="1303"><directedNode orientation="-" x:href="#1298"/><directedNode orientation="+" x:href="#1299"/></Edge>
<Edge g:id="1304"><directedNode orientation="-" x:href="#1299"/><directedNode orientation="+" x:href="#1300"/></Edge>
<Edge g:id="1305"><directedNode orientation="-" x:href="#1300"/><directedNode orientation="+" x:href="#1297"/></Edge>
<Edge g:id="1312"><directedNode orientation="-" x:href="#653"/><directedNode orientation="+" x:href="#1306"/></Edge>
<Edge g:id="1313"><directedNode orientation="-" x:href="#1306"/><directedNode orientation="+" x:href="#1307"/></Edge>
<Edge g:id="1314"><directedNode orientation="-" x:href="#1307"/><directedNode orientation="+" x:href="#1297"/></Edge>
<Edge g:id="1315"><directedNode orientation="-" x:href="#1300"/><directedNode orientation="+" x:href="#1308"/></Edge>
<Edge g:id="1316"><directedNode orientation="-" x:href="#1308"/><directedNode orientation="+" x:href="#1309"/></Edge>
<Edge g:id="1317"><directedNode orientation="-" x:href="#1309"/><directedNode orientation="+" x:href="#1310"/></Edge>
<Edge g:id="1318"><directedNode orientation="-" x:href="#1310"/><directedNode orientation="+" x:href="#1311"/></Edge>
<Edge g:id="1319"><directedNode orientation="-" x:href="#1311"/><directedNode orientation="+" x:href="#654"/></Edge>
<Edge g:id="1322"><directedNode orientation="-" x:href="#1320"/><directedNode orientation="+" x:href="#574"/></Edge>
<Edge g:id="1323"><directedNode orientation="-" x:href="#573"/><directedNode orientation="+" x:href="#1321"/></Edge>
<Edge g:id="1324"><directedNode orientation="-" x:href="#1321"/><directedNode orientation="+" x:href="#1320"/></Edge>
<Edge g:id="1325"><directedNode orientation="-" x:href="#651"/><directedNode orientation="+" x:href="#1320"/></Edge>
<Edge g:id="1326"><directedNode orientation="-" x:href="#1321"/><directedNode orientation="+" x:href="#652"/></Edge>
<Edge g:id="1333"><directedNode orientation="-" x:href="#669"/><directedNode orientation="+" x:href="#1327"/></Edge>
<Edge g:id="1334"><directedNode orientation="-" x:href="#1327"/><directedNode orientation="+" x:href="#1328"/></Edge>
<Edge g:id="1335"><directedNode orientation="-" x:href="#1328"/><directedNode orientation="+" x:href="#658"/></Edge>
<Edge g:id="1336"><directedNode orientation="-" x:href="#657"/><directedNode orientation="+" x:href="#1329"/></Edge>
<Edge g:id="1337"><directedNode orientation="-" x:href="#1329"/><directedNode orientation="+" x:href="#1330"/></Edge>
<Edge g:id="1338"><directedNode orientation="-" x:href="#1330"/><directedNode orientation="+" x:href="#1331"/></Edge>
<Edge g:id="1339"><directedNode orientation="-" x:href="#1331"/><directedNode orientation="+" x:href="#1332"/></Edge>
<Edge g:id="1340"><directedNode orientation="-" x:href="#1332"/><directedNode orientation="+" x:href="#670"/></Edge>
<Edge g:id="1345"><directedNode orientation="-" x:href="#1341"/><directedNode orientation="+" x:href="#1342"/></Edge>
<Edge g:id="1346"><directedNode orientation="-" x:href="#1342"/><directedNode orientation="+" x:href="#1343"/></Edge>
<Edge g:id="1347"><directedNode orientation="-" x:href="#1343"/><directedNode orientation="+" x:href="#590"/></Edge>
<Edge g:id="1348"><directedNode orientation="-" x:href="#589"/><directedNode orientation="+" x:href="#1344"/></Edge>
<Edge g:id="1349"><directedNode orientation="-" x:href="#1344"/><directedNode orientation="+" x:href="#1341"/></Edge>
<Edge g:id="1352"><directedNode orientation="-" x:href="#667"/><directedNode orientation="+" x:href="#1350"/></Edge>
<Edge g:id="1353"><directedNode orientation="-" x:href="#1350"/><directedNode orientation="+" x:href="#1351"/></Edge>
<Edge g:id="1354"><directedNode orientation="-" x:href="#1351"/><directedNode orientation="+" x:href="#1341"/></Edge>
<Edge g:id="1355"><directedNode orientation="-" x:href="#1344"/><directedNode orientation="+" x:href="#668"/></Edge>
<Edge g:id="1362"><directedNode orientation="-" x:href="#1356"/><directedNode orientation="+" x:href="#1357"/></Edge>
<Edge g:id="1363"><directedNode orientation="-" x:href="#1357"/><directedNode orientation="+" x:href="#1358"/></Edge>
<Edge g:id="1364"><directedNode orientation="-" x:href="#1358"/><directedNode orientation="+" x:href="#674"/></Edge>
<Edge g:id="1365"><directedNode orientation="-" x:href="#673"/><directedNode orientation="+" x:href="#1359"/></Edge>
<Edge g:id="1366"><directedNode orientation="-" x:href="#1359"/><directedNode orientation="+" x:href="#1360"/></Edge>
<Edge g:id="1367"><directedNode orientation="-" x:href="#1360"/><directedNode orientation="+" x:href="#1361"/></Edge>
<Edge g:id="1368"><directedNode orientation="-" x:href="#1361"/><directedNode orientation="+" x:href="#1356"/></Edge>
<Edge g:id="1375"><directedNode orientation="-" x:href="#683"/><directedNode orientation="+" x:href="#1369"/></Edge>
<Edge g:id="1376"><directedNode orientation="-" x:href="#1369"/><directedNode orientation="+" x:href="#1370"/></Edge>
<Edge g:id="1377"><directedNode orientation="-" x:href="#1370"/><directedNode orientation="+" x:href="#1371"/></Edge>
<Edge g:id="1378"><directedNode orientation="-" x:href="#1371"/><directedNode orientation="+" x:href="#1372"/></Edge>
<Edge g:id="1379"><directedNode orientation="-" x:href="#1372"/><directedNode orientation="+" x:href="#1356"/></Edge>
<Edge g:id="1380"><directedNode orientation="-" x:href="#1361"/><directedNode orientation="+" x:href="#1373"/></Edge>
<Edge g:id="1381"><directedNode orientation="-" x:href="#1373"/><directedNode orientation="+" x:href="#1374"/></Edge>
<Edge g:id="1382"><directedNode orientation="-" x:href="#1374"/><directedNode orientation="+" x:href="#684"/></Edge>
<Edge g:id="1387"><directedNode orientation="-" x:href="#1383"/><directedNode orientation="+" x:href="#1384"/></Edge>
<Edge g:id="1388"><directedNode orientation="-" x:href="#1384"/><directedNode orientation="+" x:href="#1385"/></Edge>
<Edge g:id="1389"><directedNode orientation="-" x:href="#1385"/><directedNode orientation="+" x:href="#688"/></Edge>
<Edge g:id="1390"><directedNode orientation="-" x:href="#687"/><directedNode orientation="+" x:href="#1386"/></Edge>
<Edge g:id="1391"><directedNode orientation="-" x:href="#1386"/><directedNode orientation="+" x:href="#1383"/></Edge>
<Edge g:id="1394"><directedNode orientation="-" x:href="#697"/><directedNode orientation="+" x:href="#1392"/></Edge>
<Edge g:id="1395"><directedNode orientation="-" x:href="#1392"/><directedNode orientation="+" x:href="#1393"/></Edge>
<Edge g:id="1396"><directedNode orientation="-" x:href="#1393"/><directedNode orientation="+" x:href="#1383"/></Edge>
<Edge g:id="1397"><directedNode orientation="-" x:href="#1386"/><directedNode orientation="+" x:href="#698"/></Edge>
<Edge g:id="1404"><directedNode orientation="-" x:href="#1398"/><directedNode orientation="+" x:href="#1399"/></Edge>
<Edge g:id="1405"><directedNode orientation="-" x:href="#1399"/><directedNode orientation="+" x:href="#1400"/></Edge>
<Edge g:id="1406"><directedNode orientation="-" x:href="#1400"/><directedNode orientation="+" x:href="#628"/></Edge>
<Edge g:id="1407"><directedNode orientation="-" x:href="#627"/><directedNode orientation="+" x:href="#1401"/></Edge>
<Edge g:id="1408"><directedNode orientation="-" x:href="#1401"/><directedNode orientation="+" x:href="#1402"/></Edge>
<Edge g:id="1409"><directedNode orientation="-" x:href="#1402"/><directedNode orientation="+" x:href="#1403"/></Edge>
<Edge g:id="1410"><directedNode orientation="-" x:href="#1403"/><directedNode orientation="+" x:href="#1398"/></Edge>
<Edge g:id="1411"><directedNode orientation="-" x:href="#695"/><directedNode orientation="+" x:href="#1398"/></Edge>
<Edge g:id="1412"><directedNode orientation="-" x:href="#1403"/><directedNode orientation="+" x:href="#696"/></Edge>
<Edge g:id="1421"><directedNode orientation="-" x:href="#1413"/><directedNode orientation="+" x:href="#1414"/></Edge>
<Edge g:id="1422"><directedNode orientation="-" x:href="#1414"/><directedNode orientation="+" x:href="#1415"/></Edge>
<Edge g:id="1423"><directedNode orientation="-" x:href="#1415"/><directedNode orientation="+" x:href="#702"/></Edge>
<Edge g:id="1424"><directedNode orientation="-" x:href="#701"/><directedNode orientation="+" x:href="#1416"/></Edge>
<Edge g:id="1425"><directedNode orientation="-" x:href="#1416"/><directedNode orientation="+" x:href="#1417"/></Edge>
<Edge g:id="1426"><directedNode orientation="-" x:href="#1417"/><directedNode orientation="+" x:href="#1418"/></Edge>
<Edge g:id="1427"><directedNode orientation="-" x:href="#1418"/><directedNode orientation="+" x:href="#1419"/></Edge>
<Edge g:id="1428"><directedNode orientation="-" x:href="#1419"/><directedNode orientation="+" x:href="#1420"/></Edge>
<Edge g:id="1429"><directedNode orientation="-" x:href="#1420"/><directedNode orientation="+" x:href="#1413"/></Edge>
<Edge g:id="1438"><directedNode orientation="-" x:href="#1430"/><directedNode orientation="+" x:href="#1431"/></Edge>
<Edge g:id="1439"><directedNode orientation="-" x:href="#1431"/><directedNode orientation="+" x:href="#1432"/></Edge>
<Edge g:id="1440"><directedNode orientation="-" x:href="#1432"/><directedNode orientation="+" x:href="#1413"/></Edge>
<Edge g:id="1441"><directedNode orientation="-" x:href="#1420"/><directedNode orientation="+" x:href="#1433"/></Edge>
<Edge g:id="1442"><directedNode orientation="-" x:href="#1433"/><directedNode orientation="+" x:href="#1434"/></Edge>
<Edge g:id="1443"><directedNode orientation="-" x:href="#1434"/><directedNode orientation="+" x:href="#1435"/></Edge>
<Edge g:id="1444"><directedNode orientation="-" x:href="#1435"/><directedNode orientation="+" x:href="#1436"/></Edge>
<Edge g:id="1445"><directedNode orientation="-" x:href="#1436"/><directedNode orientation="+" x:href="#1437"/></Edge>
<Edge g:id="1446"><directedNode orientation="-" x:href="#1437"/><directedNode orientation="+" x:href="#1430"/></Edge>
<Edge g:id="1455"><directedNode orientation="-" x:href="#1447"/><directedNode orientation="+" x:href="#1448"/></Edge>
<Edge g:id="1456"><directedNode orientation="-" x:href="#1448"/><directedNode orientation="+" x:href="#1449"/></Edge>
<Edge g:id="1457"><directedNode orientation="-" x:href="#1449"/><directedNode orientation="+" x:href="#1450"/></Edge>
<Edge g:id="1458"><directedNode orientation="-" x:href="#1450"/><directedNode orientation="+" x:href="#1451"/></Edge>
<Edge g:id="1459"><directedNode orientation="-" x:href="#1451"/><directedNode orientation="+" x:href="#1452"/></Edge>
<Edge g:id="1460"><directedNode orientation="-" x:href="#1452"/><directedNode orientation="+" x:href="#1453"/></Edge>
<Edge g:id="1461"><directedNode orientation="-" x:href="#1453"/><directedNode orientation="+" x:href="#1454"/></Edge>
<Edge g:id="1462"><directedNode orientation="-" x:href="#1454"/><directedNode orientation="+" x:href="#1447"/></Edge>
<Edge g:id="1465"><directedNode orientation="-" x:href="#711"/><directedNode orientation="+" x:href="#1463"/></Edge>
<Edge g:id="1466"><directedNode orientation="-" x:href="#1463"/><directedNode orientation="+" x:href="#1464"/></Edge>
<Edge g:id="1467"><directedNode orientation="-" x:href="#1464"/><directedNode orientation="+" x:href="#1447"/></Edge>
<Edge g:id="1468"><directedNode orientation="-" x:href="#1454"/><directedNode orientation="+" x:href="#712"/></Edge>
<Edge g:id="1473"><directedNode orientation="-" x:href="#1469"/><directedNode orientation="+" x:href="#1470"/></Edge>
<Edge g:id="1474"><directedNode orientation="-" x:href="#1470"/><directedNode orientation="+" x:href="#1471"/></Edge>
<Edge g:id="1475"><directedNode orientation="-" x:href="#1471"/><directedNode orientation="+" x:href="#716"/></Edge>
<Edge g:id="1476"><directedNode orientation="-" x:href="#715"/><directedNode orientation="+" x:href="#1472"/></Edge>
<Edge g:id="1477"><directedNode orientation="-" x:href="#1472"/><directedNode orientation="+" x:href="#1469"/></Edge>
<Edge g:id="1480"><directedNode orientation="-" x:href="#725"/><directedNode orientation="+" x:href="#1478"/></Edge>
<Edge g:id="1481"><directedNode orientation="-" x:href="#1478"/><directedNode orientation="+" x:href="#1479"/></Edge>
<Edge g:id="1482"><directedNode orientation="-" x:href="#1479"/><directedNode orientation="+" x:href="#1469"/></Edge>
<Edge g:id="1483"><directedNode orientation="-" x:href="#1472"/><directedNode orientation="+" x:href="#726"/></Edge>
<Edge g:id="1490"><directedNode orientation="-" x:href="#1484"/><directedNode orientation="+" x:href="#1485"/></Edge>
<Edge g:id="1491"><directedNode orientation="-" x:href="#1485"/><directedNode orientation="+" x:href="#1486"/></Edge>
<Edge g:id="1492"><directedNode orientation="-" x:href="#1486"/><directedNode orientation="+" x:href="#656"/></Edge>
<Edge g:id="1493"><directedNode orientation="-" x:href="#655"/><directedNode orientation="+" x:href="#1487"/></Edge>
<Edge g:id="1494"><directedNode orientation="-" x:href="#1487"/><directedNode orientation="+" x:href="#1488"/></Edge>
<Edge g:id="1495"><directedNode orientation="-" x:href="#1488"/><directedNode orientation="+" x:href="#1489"/></Edge>
<Edge g:id="1496"><directedNode orientation="-" x:href="#1489"/><directedNode orientation="+" x:href="#1484"/></Edge>
<Edge g:id="1497"><directedNode orientation="-" x:href="#723"/><directedNode orientation="+" x:href="#1484"/></Edge>
<Edge g:id="1498"><directedNode orientation="-" x:href="#1489"/><directedNode orientation="+" x:href="#724"/></Edge>
<Edge g:id="1503"><directedNode orientation="-" x:href="#1499"/><directedNode orientation="+" x:href="#1500"/></Edge>
<Edge g:id="1504"><directedNode orientation="-" x:href="#1500"/><directedNode orientation="+" x:href="#1501"/></Edge>
<Edge g:id="1505"><directedNode orientation="-" x:href="#1501"/><directedNode orientation="+" x:href="#730"/></Edge>
<Edge g:id="1506"><directedNode orientation="-" x:href="#729"/><directedNode orientation="+" x:href="#1502"/></Edge>
<Edge g:id="1507"><directedNode orientation="-" x:href="#1502"/><directedNode orientation="+" x:href="#1499"/></Edge>
<Edge g:id="1510"><directedNode orientation="-" x:href="#741"/><directedNode orientation="+" x:href="#1508"/></Edge>
<Edge g:id="1511"><directedNode orientation="-" x:href="#1508"/><directedNode orientation="+" x:href="#1509"/></Edge>
<Edge g:id="1512"><directedNode orientation="-" x:href="#1509"/><directedNode orientation="+" x:href="#1499"/></Edge>
<Edge g:id="1513"><directedNode orientation="-" x:href="#1502"/><directedNode orientation="+" x:href="#742"/></Edge>
<Edge g:id="1520"><directedNode orientation="-" x:href="#1514"/><directedNode orientation="+" x:href="#1515"/></Edge>
<Edge g:id="1521"><directedNode orientation="-" x:href="#1515"/><directedNode orientation="+" x:href="#1516"/></Edge>
<Edge g:id="1522"><directedNode orientation="-" x:href="#1516"/><directedNode orientation="+" x:href="#672"/></Edge>
<Edge g:id="1523"><directedNode orientation="-" x:href="#671"/><directedNode orientation="+" x:href="#1517"/></Edge>
<Edge g:id="1524"><directedNode orientation="-" x:href="#1517"/><directedNode orientation="+" x:href="#1518"/></Edge>
<Edge g:id="1525"><directedNode orientation="-" x:href="#1518"/><directedNode orientation="+" x:href="#1519"/></Edge>
<Edge g:id="1526"><directedNode orientation="-" x:href="#1519"/><directedNode orientation="+" x:href="#1514"/></Edge>
<Edge g:id="1529"><directedNode orientation="-" x:href="#739"/><directedNode orientation="+" x:href="#1527"/></Edge>
<Edge g:id="1530"><directedNode orientation="-" x:href="#1527"/><directedNode orientation="+" x:href="#1528"/></Edge>
<Edge g:id="1531"><directedNode orientation="-" x:href="#1528"/><directedNode orientation="+" x:href="#1514"/></Edge>
<Edge g:id="1532"><directedNode orientation="-" x:href="#1519"/><directedNode orientation="+" x:href="#740"/></Edge>
<Edge g:id="1537"><directedNode orientation="-" x:href="#1533"/><directedNode orientation="+" x:href="#686"/></Edge>
<Edge g:id="1538"><directedNode orientation="-" x:href="#685"/><directedNode orientation="+" x:href="#1534"/></Edge>
<Edge g:id="1539"><directedNode orientation="-" x:href="#1534"/><directedNode orientation="+" x:href="#1535"/></Edge>
<Edge g:id="1540"><directedNode orientation="-" x:href="#1535"/><directedNode orientation="+" x:href="#1536"/></Edge>
<Edge g:id="1541"><directedNode orientation="-" x:href="#1536"/><directedNode orientation="+" x:href="#1533"/></Edge>
<Edge g:id="1544"><directedNode orientation="-" x:href="#751"/><directedNode orientation="+" x:href="#1533"/></Edge>
<Edge g:id="1545"><directedNode orientation="-" x:href="#1536"/><directedNode orientation="+" x:href="#1542"/></Edge>
<Edge g:id="1546"><directedNode orientation="-" x:href="#1542"/><directedNode orientation="+" x:href="#1543"/></Edge>
<Edge g:id="1547"><directedNode orientation="-" x:href="#1543"/><directedNode orientation="+" x:href="#752"/></Edge>
<Edge g:id="1552"><directedNode orientation="-" x:href="#1548"/><directedNode orientation="+" x:href="#756"/></Edge>
<Edge g:id="1553"><directedNode orientation="-" x:href="#755"/><directedNode orientation="+" x:href="#1549"/></Edge>
<Edge g:id="1554"><directedNode orientation="-" x:href="#1549"/><directedNode orientation="+" x:href="#1550"/></Edge>
<Edge g:id="1555"><directedNode orientation="-" x:href="#1550"/><directedNode orientation="+" x:href="#1551"/></Edge>
<Edge g:id="1556"><directedNode orientation="-" x:href="#1551"/><directedNode orientation="+" x:href="#1548"/></Edge>
<Edge g:id="1559"><directedNode orientation="-" x:href="#765"/><directedNode orientation="+" x:href="#1557"/></Edge>
<Edge g:id="1560"><directedNode orientation="-" x:href="#1557"/><directedNode orientation="+" x:href="#1558"/></Edge>
<Edge g:id="1561"><directedNode orientation="-" x:href="#1558"/><directedNode orientation="+" x:href="#1548"/></Edge>
<Edge g:id="1562"><directedNode orientation="-" x:href="#1551"/><directedNode orientation="+" x:href="#766"/></Edge>
<Edge g:id="1565"><directedNode orientation="-" x:href="#1563"/><directedNode orientation="+" x:href="#700"/></Edge>
<Edge g:id="1566"><directedNode orientation="-" x:href="#699"/><directedNode orientation="+" x:href="#1564"/></Edge>
<Edge g:id="1567"><directedNode orientation="-" x:href="#1564"/><directedNode orientation="+" x:href="#1563"/></Edge>
<Edge g:id="1570"><directedNode orientation="-" x:href="#763"/><directedNode orientation="+" x:href="#1568"/></Edge>
<Edge g:id="1571"><directedNode orientation="-" x:href="#1568"/><directedNode orientation="+" x:href="#1569"/></Edge>
<Edge g:id="1572"><directedNode orientation="-" x:href="#1569"/><directedNode orientation="+" x:href="#1563"/></Edge>
<Edge g:id="1573"><directedNode orientation="-" x:href="#1564"/><directedNode orientation="+" x:href="#764"/></Edge>
<Edge g:id="1578"><directedNode orientation="-" x:href="#1574"/><directedNode orientation="+" x:href="#770"/></Edge>
<Edge g:id="1579"><directedNode orientation="-" x:href="#769"/><directedNode orientation="+" x:href="#1575"/></Edge>
<Edge g:id="1580"><directedNode orientation="-" x:href="#1575"/><directedNode orientation="+" x:href="#1576"/></Edge>
<Edge g:id="1581"><directedNode orientation="-" x:href="#1576"/><directedNode orientation="+" x:href="#1577"/></Edge>
<Edge g:id="1582"><directedNode orientation="-" x:href="#1577"/><directedNode orientation="+" x:href="#1574"/></Edge>
<Edge g:id="1591"><directedNode orientation="-" x:href="#1583"/><directedNode orientation="+" x:href="#1584"/></Edge>
<Edge g:id="1592"><directedNode orientation="-" x:href="#1584"/><directedNode orientation="+" x:href="#1585"/></Edge>
<Edge g:id="1593"><directedNode orientation="-" x:href="#1585"/><directedNode orientation="+" x:href="#1586"/></Edge>
<Edge g:id="1594"><directedNode orientation="-" x:href="#1586"/><directedNode orientation="+" x:href="#1587"/></Edge>
<Edge g:id="1595"><directedNode orientation="-" x:href="#1587"/><directedNode orientation="+" x:href="#1574"/></Edge>
<Edge g:id="1596"><directedNode orientation="-" x:href="#1577"/><directedNode orientation="+" x:href="#1588"/></Edge>
<Edge g:id="1597"><directedNode orientation="-" x:href="#1588"/><directedNode orientation="+" x:href="#1589"/></Edge>
<Edge g:id="1598"><directedNode orientation="-" x:href="#1589"/><directedNode orientation="+" x:href="#1590"/></Edge>
<Edge g:id="1599"><directedNode orientation="-" x:href="#1590"/><directedNode orientation="+" x:href="#1583"/></Edge>
<Edge g:id="1610"><directedNode orientation="-" x:href="#1600"/><directedNode orientation="+" x:href="#1601"/></Edge>
<Edge g:id="1611"><directedNode orientation="-" x:href="#1601"/><directedNode orientation="+" x:href="#1602"/></Edge>
<Edge g:id="1612"><directedNode orientation="-" x:href="#1602"/><directedNode orientation="+" x:href="#1603"/></Edge>
<Edge g:id="1613"><directedNode orientation="-" x:href="#1603"/><directedNode orientation="+" x:href="#1604"/></Edge>
<Edge g:id="1614"><directedNode orientation="-" x:href="#1604"/><directedNode orientation="+" x:href="#1605"/></Edge>
<Edge g:id="1615"><directedNode orientation="-" x:href="#1605"/><directedNode orientation="+" x:href="#1606"/></Edge>
<Edge g:id="1616"><directedNode orientation="-" x:href="#1606"/><directedNode orientation="+" x:href="#1607"/></Edge>
<Edge g:id="1617"><directedNode orientation="-" x:href="#1607"/><directedNode orientation="+" x:href="#1608"/></Edge>
<Edge g:id="1618"><directedNode orientation="-" x:href="#1608"/><directedNode orientation="+" x:href="#1609"/></Edge>
<Edge g:id="1619"><directedNode orientation="-" x:href="#1609"/><directedNode orientation="+" x:href="#1600"/></Edge>
<Edge g:id="1622"><directedNode orientation="-" x:href="#781"/><directedNode orientation="+" x:href="#1600"/></Edge>
<Edge g:id="1623"><directedNode orientation="-" x:href="#1609"/><directedNode orientation="+" x:href="#1620"/></Edge>
<Edge g:id="1624"><directedNode orientation="-" x:href="#1620"/><directedNode orientation="+" x:href="#1621"/></Edge>
<Edge g:id="1625"><directedNode orientation="-" x:href="#1621"/><directedNode orientation="+" x:href="#782"/></Edge>
<Edge g:id="1632"><directedNode orientation="-" x:href="#1626"/><directedNode orientation="+" x:href="#1627"/></Edge>
<Edge g:id="1633"><directedNode orientation="-" x:href="#1627"/><directedNode orientation="+" x:href="#1628"/></Edge>
<Edge g:id="1634"><directedNode orientation="-" x:href="#1628"/><directedNode orientation="+" x:href="#714"/></Edge>
<Edge g:id="1635"><directedNode orientation="-" x:href="#713"/><directedNode orientation="+" x:href="#1629"/></Edge>
<Edge g:id="1636"><directedNode orientation="-" x:href="#1629"/><directedNode orientation="+" x:href="#1630"/></Edge>
<Edge g:id="1637"><directedNode orientation="-" x:href="#1630"/><directedNode orientation="+" x:href="#1631"/></Edge>
<Edge g:id="1638"><directedNode orientation="-" x:href="#1631"/><directedNode orientation="+" x:href="#1626"/></Edge>
<Edge g:id="1645"><directedNode orientation="-" x:href="#779"/><directedNode orientation="+" x:href="#1639"/></Edge>
<Edge g:id="1646"><directedNode orientation="-" x:href="#1639"/><directedNode orientation="+" x:href="#1640"/></Edge>
<Edge g:id="1647"><directedNode orientation="-" x:href="#1640"/><directedNode orientation="+" x:href="#1641"/></Edge>
<Edge g:id="1648"><directedNode orientation="-" x:href="#1641"/><directedNode orientation="+" x:href="#1642"/></Edge>
<Edge g:id="1649"><directedNode orientation="-" x:href="#1642"/><directedNode orientation="+" x:href="#1626"/></Edge>
<Edge g:id="1650"><directedNode orientation="-" x:href="#1631"/><directedNode orientation="+" x:href="#1643"/></Edge>
<Edge g:id="1651"><directedNode orientation="-" x:href="#1643"/><directedNode orientation="+" x:href="#1644"/></Edge>
<Edge g:id="1652"><directedNode orientation="-" x:href="#1644"/><directedNode orientation="+" x:href="#780"/></Edge>
<Edge g:id="1657"><directedNode orientation="-" x:href="#1653"/><directedNode orientation="+" x:href="#1654"/></Edge>
<Edge g:id="1658"><directedNode orientation="-" x:href="#1654"/><directedNode orientation="+" x:href="#1655"/></Edge>
<Edge g:id="1659"><directedNode orientation="-" x:href="#1655"/><directedNode orientation="+" x:href="#728"/></Edge>
<Edge g:id="1660"><directedNode orientation="-" x:href="#727"/><directedNode orientation="+" x:href="#1656"/></Edge>
<Edge g:id="1661"><directedNode orientation="-" x:href="#1656"/><directedNode orientation="+" x:href="#1653"/></Edge>
<Edge g:id="1664"><directedNode orientation="-" x:href="#791"/><directedNode orientation="+" x:href="#1653"/></Edge>
<Edge g:id="1665"><directedNode orientation="-" x:href="#1656"/><directedNode orientation="+" x:href="#1662"/></Edge>
<Edge g:id="1666"><directedNode orientation="-" x:href="#1662"/><directedNode orientation="+" x:href="#1663"/></Edge>
<Edge g:id="1667"><directedNode orientation="-" x:href="#1663"/><directedNode orientation="+" x:href="#792"/></Edge>
<Edge g:id="1672"><directedNode orientation="-" x:href="#805"/><directedNode orientation="+" x:href="#1668"/></Edge>
<Edge g:id="1673"><directedNode orientation="-" x:href="#1668"/><directedNode orientation="+" x:href="#1669"/></Edge>
<Edge g:id="1674"><directedNode orientation="-" x:href="#1669"/><directedNode orientation="+" x:href="#796"/></Edge>
<Edge g:id="1675"><directedNode orientation="-" x:href="#795"/><directedNode orientation="+" x:href="#1670"/></Edge>
<Edge g:id="1676"><directedNode orientation="-" x:href="#1670"/><directedNode orientation="+" x:href="#1671"/></Edge>
<Edge g:id="1677"><directedNode orientation="-" x:href="#1671"/><directedNode orientation="+" x:href="#806"/></Edge>
<Edge g:id="1684"><directedNode orientation="-" x:href="#1678"/><directedNode orientation="+" x:href="#1679"/></Edge>
<Edge g:id="1685"><directedNode orientation="-" x:href="#1679"/><directedNode orientation="+" x:href="#1680"/></Edge>
<Edge g:id="1686"><directedNode orientation="-" x:href="#1680"/><directedNode orientation="+" x:href="#1681"/></Edge>
<Edge g:id="1687"><directedNode orientation="-" x:href="#1681"/><directedNode orientation="+" x:href="#1682"/></Edge>
<Edge g:id="1688"><directedNode orientation="-" x:href="#1682"/><directedNode orientation="+" x:href="#744"/></Edge>
<Edge g:id="1689"><directedNode orientation="-" x:href="#743"/><directedNode orientation="+" x:href="#1683"/></Edge>
<Edge g:id="1690"><directedNode orientation="-" x:href="#1683"/><directedNode orientation="+" x:href="#1678"/></Edge>
<Edge g:id="1693"><directedNode orientation="-" x:href="#803"/><directedNode orientation="+" x:href="#1691"/></Edge>
<Edge g:id="1694"><directedNode orientation="-" x:href="#1691"/><directedNode orientation="+" x:href="#1692"/></Edge>
<Edge g:id="1695"><directedNode orientation="-" x:href="#1692"/><directedNode orientation="+" x:href="#1678"/></Edge>
<Edge g:id="1696"><directedNode orientation="-" x:href="#1683"/><directedNode orientation="+" x:href="#804"/></Edge>
<Edge g:id="1705"><directedNode orientation="-" x:href="#1697"/><directedNode orientation="+" x:href="#1698"/></Edge>
<Edge g:id="1706"><directedNode orientation="-" x:href="#1698"/><directedNode orientation="+" x:href="#1699"/></Edge>
<Edge g:id="1707"><directedNode orientation="-" x:href="#1699"/><directedNode orientation="+" x:href="#808"/></Edge>
<Edge g:id="1708"><directedNode orientation="-" x:href="#807"/><directedNode orientation="+" x:href="#1700"/></Edge>
<Edge g:id="1709"><directedNode orientation="-" x:href="#1700"/><directedNode orientation="+" x:href="#1701"/></Edge>
<Edge g:id="1710"><directedNode orientation="-" x:href="#1701"/><directedNode orientation="+" x:href="#1702"/></Edge>
<Edge g:id="1711"><directedNode orientation="-" x:href="#1702"/><directedNode orientation="+" x:href="#1703"/></Edge>
<Edge g:id="1712"><directedNode orientation="-" x:href="#1703"/><directedNode orientation="+" x:href="#1704"/></Edge>
<Edge g:id="1713"><directedNode orientation="-" x:href="#1704"/><directedNode orientation="+" x:href="#1697"/></Edge>
<Edge g:id="1718"><directedNode orientation="-" x:href="#817"/><directedNode orientation="+" x:href="#1714"/></Edge>
<Edge g:id="1719"><directedNode orientation="-" x:href="#1714"/><directedNode orientation="+" x:href="#1715"/></Edge>
<Edge g:id="1720"><directedNode orientation="-" x:href="#1715"/><directedNode orientation="+" x:href="#1716"/></Edge>
<Edge g:id="1721"><directedNode orientation="-" x:href="#1716"/><directedNode orientation="+" x:href="#1717"/></Edge>
<Edge g:id="1722"><directedNode orientation="-" x:href="#1717"/><directedNode orientation="+" x:href="#1697"/></Edge>
<Edge g:id="1723"><directedNode orientation="-" x:href="#1704"/><directedNode orientation="+" x:href="#818"/></Edge>
<Edge g:id="1730"><directedNode orientation="-" x:href="#1724"/><directedNode orientation="+" x:href="#754"/></Edge>
<Edge g:id="1731"><directedNode orientation="-" x:href="#753"/><directedNode orientation="+" x:href="#1725"/></Edge>
<Edge g:id="1732"><directedNode orientation="-" x:href="#1725"/><directedNode orientation="+" x:href="#1726"/></Edge>
<Edge g:id="1733"><directedNode orientation="-" x:href="#1726"/><directedNode orientation="+" x:href="#1727"/></Edge>
<Edge g:id="1734"><directedNode orientation="-" x:href="#1727"/><directedNode orientation="+" x:href="#1728"/></Edge>
<Edge g:id="1735"><directedNode orientation="-" x:href="#1728"/><directedNode orientation="+" x:href="#1729"/></Edge>
<Edge g:id="1736"><directedNode orientation="-" x:href="#1729"/><directedNode orientation="+" x:href="#1724"/></Edge>
<Edge g:id="1743"><directedNode orientation="-" x:href="#815"/><directedNode orientation="+" x:href="#1737"/></Edge>
<Edge g:id="1744"><directedNode orientation="-" x:href="#1737"/><directedNode orientation="+" x:href="#1738"/></Edge>
<Edge g:id="1745"><directedNode orientation="-" x:href="#1738"/><directedNode orientation="+" x:href="#1739"/></Edge>
<Edge g:id="1746"><directedNode orientation="-" x:href="#1739"/><directedNode orientation="+" x:href="#1740"/></Edge>
<Edge g:id="1747"><directedNode orientation="-" x:href="#1740"/><directedNode orientation="+" x:href="#1724"/></Edge>
<Edge g:id="1748"><directedNode orientation="-" x:href="#1729"/><directedNode orientation="+" x:href="#1741"/></Edge>
<Edge g:id="1749"><directedNode orientation="-" x:href="#1741"/><directedNode orientation="+" x:href="#1742"/></Edge>
<Edge g:id="1750"><directedNode orientation="-" x:href="#1742"/><directedNode orientation="+" x:href="#816"/></Edge>
<Edge g:id="1757"><directedNode orientation="-" x:href="#1751"/><directedNode orientation="+" x:href="#1752"/></Edge>
<Edge g:id="1758"><directedNode orientation="-" x:href="#1752"/><directedNode orientation="+" x:href="#1753"/></Edge>
<Edge g:id="1759"><directedNode orientation="-" x:href="#1753"/><directedNode orientation="+" x:href="#768"/></Edge>
<Edge g:id="1760"><directedNode orientation="-" x:href="#767"/><directedNode orientation="+" x:href="#1754"/></Edge>
<Edge g:id="1761"><directedNode orientation="-" x:href="#1754"/><directedNode orientation="+" x:href="#1755"/></Edge>
<Edge g:id="1762"><directedNode orientation="-" x:href="#1755"/><directedNode orientation="+" x:href="#1756"/></Edge>
<Edge g:id="1763"><directedNode orientation="-" x:href="#1756"/><directedNode orientation="+" x:href="#1751"/></Edge>
<Edge g:id="1770"><directedNode orientation="-" x:href="#827"/><directedNode orientation="+" x:href="#1764"/></Edge>
<Edge g:id="1771"><directedNode orientation="-" x:href="#1764"/><directedNode orientation="+" x:href="#1765"/></Edge>
<Edge g:id="1772"><directedNode orientation="-" x:href="#1765"/><directedNode orientation="+" x:href="#1751"/></Edge>
<Edge g:id="1773"><directedNode orientation="-" x:href="#1756"/><directedNode orientation="+" x:href="#1766"/></Edge>
<Edge g:id="1774"><directedNode orientation="-" x:href="#1766"/><directedNode orientation="+" x:href="#1767"/></Edge>
<Edge g:id="1775"><directedNode orientation="-" x:href="#1767"/><directedNode orientation="+" x:href="#1768"/></Edge>
<Edge g:id="1776"><directedNode orientation="-" x:href="#1768"/><directedNode orientation="+" x:href="#1769"/></Edge>
<Edge g:id="1777"><directedNode orientation="-" x:href="#1769"/><directedNode orientation="+" x:href="#828"/></Edge>
<Edge g:id="1782"><directedNode orientation="-" x:href="#1778"/><directedNode orientation="+" x:href="#1779"/></Edge>
<Edge g:id="1783"><directedNode orientation="-" x:href="#1779"/><directedNode orientation="+" x:href="#1780"/></Edge>
<Edge g:id="1784"><directedNode orientation="-" x:href="#1780"/><directedNode orientation="+" x:href="#832"/></Edge>
<Edge g:id="1785"><directedNode orientation="-" x:href="#831"/><directedNode orientation="+" x:href="#1781"/></Edge>
<Edge g:id="1786"><directedNode orientation="-" x:href="#1781"/><directedNode orientation="+" x:href="#1778"/></Edge>
<Edge g:id="1793"><directedNode orientation="-" x:href="#1787"/><directedNode orientation="+" x:href="#1788"/></Edge>
<Edge g:id="1794"><directedNode orientation="-" x:href="#1788"/><directedNode orientation="+" x:href="#1789"/></Edge>
<Edge g:id="1795"><directedNode orientation="-" x:href="#1789"/><directedNode orientation="+" x:href="#1778"/></Edge>
<Edge g:id="1796"><directedNode orientation="-" x:href="#1781"/><directedNode orientation="+" x:href="#1790"/></Edge>
<Edge g:id="1797"><directedNode orientation="-" x:href="#1790"/><directedNode orientation="+" x:href="#1791"/></Edge>
<Edge g:id="1798"><directedNode orientation="-" x:href="#1791"/><directedNode orientation="+" x:href="#1792"/></Edge>
<Edge g:id="1799"><directedNode orientation="-" x:href="#1792"/><directedNode orientation="+" x:href="#1787"/></Edge>
<Edge g:id="1808"><directedNode orientation="-" x:href="#1800"/><directedNode orientation="+" x:href="#1801"/></Edge>
<Edge g:id="1809"><directedNode orientation="-" x:href="#1801"/><directedNode orientation="+" x:href="#1802"/></Edge>
<Edge g:id="1810"><directedNode orientation="-" x:href="#1802"/><directedNode orientation="+" x:href="#1803"/></Edge>
<Edge g:id="1811"><directedNode orientation="-" x:href="#1803"/><directedNode orientation="+" x:href="#1804"/></Edge>
<Edge g:id="1812"><directedNode orientation="-" x:href="#1804"/><directedNode orientation="+" x:href="#784"/></Edge>
<Edge g:id="1813"><directedNode orientation="-" x:href="#783"/><directedNode orientation="+" x:href="#1805"/></Edge>
<Edge g:id="1814"><directedNode orientation="-" x:href="#1805"/><directedNode orientation="+" x:href="#1806"/></Edge>
<Edge g:id="1815"><directedNode orientation="-" x:href="#1806"/><directedNode orientation="+" x:href="#1807"/></Edge>
<Edge g:id="1816"><directedNode orientation="-" x:href="#1807"/><directedNode orientation="+" x:href="#1800"/></Edge>
<Edge g:id="1825"><directedNode orientation="-" x:href="#839"/><directedNode orientation="+" x:href="#1817"/></Edge>
<Edge g:id="1826"><directedNode orientation="-" x:href="#1817"/><directedNode orientation="+" x:href="#1818"/></Edge>
<Edge g:id="1827"><directedNode orientation="-" x:href="#1818"/><directedNode orientation="+" x:href="#1819"/></Edge>
<Edge g:id="1828"><directedNode orientation="-" x:href="#1819"/><directedNode orientation="+" x:href="#1820"/></Edge>
<Edge g:id="1829"><directedNode orientation="-" x:href="#1820"/><directedNode orientation="+" x:href="#1800"/></Edge>
<Edge g:id="1830"><directedNode orientation="-" x:href="#1807"/><directedNode orientation="+" x:href="#1821"/></Edge>
<Edge g:id="1831"><directedNode orientation="-" x:href="#1821"/><directedNode orientation="+" x:href="#1822"/></Edge>
<Edge g:id="1832"><directedNode orientation="-" x:href="#1822"/><directedNode orientation="+" x:href="#1823"/></Edge>
<Edge g:id="1833"><directedNode orientation="-" x:href="#1823"/><directedNode orientation="+" x:href="#1824"/></Edge>
<Edge g:id="1834"><directedNode orientation="-" x:href="#1824"/><directedNode orientation="+" x:href="#840"/></Edge>
<Edge g:id="1841"><directedNode orientation="-" x:href="#1835"/><directedNode orientation="+" x:href="#1836"/></Edge>
<Edge g:id="1842"><directedNode orientation="-" x:href="#1836"/><directedNode orientation="+" x:href="#1837"/></Edge>
<Edge g:id="1843"><directedNode orientation="-" x:href="#1837"/><directedNode orientation="+" x:href="#843"/></Edge>
<Edge g:id="1844"><directedNode orientation="-" x:href="#842"/><directedNode orientation="+" x:href="#1838"/></Edge>
<Edge g:id="1845"><directedNode orientation="-" x:href="#1838"/><directedNode orientation="+" x:href="#1839"/></Edge>
<Edge g:id="1846"><directedNode orientation="-" x:href="#1839"/><directedNode orientation="+" x:href="#1840"/></Edge>
<Edge g:id="1847"><directedNode orientation="-" x:href="#1840"/><directedNode orientation="+" x:href="#1835"/></Edge>
<Edge g:id="1856"><directedNode orientation="-" x:href="#851"/><directedNode orientation="+" x:href="#1848"/></Edge>
<Edge g:id="1857"><directedNode orientation="-" x:href="#1848"/><directedNode orientation="+" x:href="#1849"/></Edge>
<Edge g:id="1858"><directedNode orientation="-" x:href="#1849"/><directedNode orientation="+" x:href="#1850"/></Edge>
<Edge g:id="1859"><directedNode orientation="-" x:href="#1850"/><directedNode orientation="+" x:href="#1851"/></Edge>
<Edge g:id="1860"><directedNode orientation="-" x:href="#1851"/><directedNode orientation="+" x:href="#1835"/></Edge>
<Edge g:id="1861"><directedNode orientation="-" x:href="#1840"/><directedNode orientation="+" x:href="#1852"/></Edge>
<Edge g:id="1862"><directedNode orientation="-" x:href="#1852"/><directedNode orientation="+" x:href="#1853"/></Edge>
<Edge g:id="1863"><directedNode orientation="-" x:href="#1853"/><directedNode orientation="+" x:href="#1854"/></Edge>
<Edge g:id="1864"><directedNode orientation="-" x:href="#1854"/><directedNode orientation="+" x:href="#1855"/></Edge>
<Edge g:id="1865"><directedNode orientation="-" x:href="#1855"/><directedNode orientation="+" x:href="#852"/></Edge>
<Edge g:id="1872"><directedNode orientation="-" x:href="#1866"/><directedNode orientation="+" x:href="#1867"/></Edge>
<Edge g:id="1873"><directedNode orientation="-" x:href="#1867"/><directedNode orientation="+" x:href="#1868"/></Edge>
<Edge g:id="1874"><directedNode orientation="-" x:href="#1868"/><directedNode orientation="+" x:href="#794"/></Edge>
<Edge g:id="1875"><directedNode orientation="-" x:href="#793"/><directedNode orientation="+" x:href="#1869"/></Edge>
<Edge g:id="1876"><directedNode orientation="-" x:href="#1869"/><directedNode orientation="+" x:href="#1870"/></Edge>
<Edge g:id="1877"><directedNode orientation="-" x:href="#1870"/><directedNode orientation="+" x:href="#1871"/></Edge>
<Edge g:id="1878"><directedNode orientation="-" x:href="#1871"/><directedNode orientation="+" x:href="#1866"/></Edge>
<Edge g:id="1883"><directedNode orientation="-" x:href="#849"/><directedNode orientation="+" x:href="#1879"/></Edge>
<Edge g:id="1884"><directedNode orientation="-" x:href="#1879"/><directedNode orientation="+" x:href="#1880"/></Edge>
<Edge g:id="1885"><directedNode orientation="-" x:href="#1880"/><directedNode orientation="+" x:href="#1866"/></Edge>
<Edge g:id="1886"><directedNode orientation="-" x:href="#1871"/><directedNode orientation="+" x:href="#1881"/></Edge>
<Edge g:id="1887"><directedNode orientation="-" x:href="#1881"/><directedNode orientation="+" x:href="#1882"/></Edge>
<Edge g:id="1888"><directedNode orientation="-" x:href="#1882"/><directedNode orientation="+" x:href="#850"/></Edge>
<Edge g:id="1895"><directedNode orientation="-" x:href="#865"/><directedNode orientation="+" x:href="#1889"/></Edge>
<Edge g:id="1896"><directedNode orientation="-" x:href="#1889"/><directedNode orientation="+" x:href="#1890"/></Edge>
<Edge g:id="1897"><directedNode orientation="-" x:href="#1890"/><directedNode orientation="+" x:href="#1891"/></Edge>
<Edge g:id="1898"><directedNode orientation="-" x:href="#1891"/><directedNode orientation="+" x:href="#1892"/></Edge>
<Edge g:id="1899"><directedNode orientation="-" x:href="#1892"/><directedNode orientation="+" x:href="#856"/></Edge>
<Edge g:id="1900"><directedNode orientation="-" x:href="#855"/><directedNode orientation="+" x:href="#1893"/></Edge>
<Edge g:id="1901"><directedNode orientation="-" x:href="#1893"/><directedNode orientation="+" x:href="#1894"/></Edge>
<Edge g:id="1902"><directedNode orientation="-" x:href="#1894"/><directedNode orientation="+" x:href="#866"/></Edge>
<Edge g:id="1907"><directedNode orientation="-" x:href="#1903"/><directedNode orientation="+" x:href="#1904"/></Edge>
<Edge g:id="1908"><directedNode orientation="-" x:href="#1904"/><directedNode orientation="+" x:href="#1905"/></Edge>
<Edge g:id="1909"><directedNode orientation="-" x:href="#1905"/><directedNode orientation="+" x:href="#870"/></Edge>
<Edge g:id="1910"><directedNode orientation="-" x:href="#869"/><directedNode orientation="+" x:href="#1906"/></Edge>
<Edge g:id="1911"><directedNode orientation="-" x:href="#1906"/><directedNode orientation="+" x:href="#1903"/></Edge>
<Edge g:id="1916"><directedNode orientation="-" x:href="#879"/><directedNode orientation="+" x:href="#1912"/></Edge>
<Edge g:id="1917"><directedNode orientation="-" x:href="#1912"/><directedNode orientation="+" x:href="#1913"/></Edge>
<Edge g:id="1918"><directedNode orientation="-" x:href="#1913"/><directedNode orientation="+" x:href="#1903"/></Edge>
<Edge g:id="1919"><directedNode orientation="-" x:href="#1906"/><directedNode orientation="+" x:href="#1914"/></Edge>
<Edge g:id="1920"><directedNode orientation="-" x:href="#1914"/><directedNode orientation="+" x:href="#1915"/></Edge>
<Edge g:id="1921"><directedNode orientation="-" x:href="#1915"/><directedNode orientation="+" x:href="#880"/></Edge>
<Edge g:id="1930"><directedNode orientation="-" x:href="#1922"/><directedNode orientation="+" x:href="#1923"/></Edge>
<Edge g:id="1931"><directedNode orientation="-" x:href="#1923"/><directedNode orientation="+" x:href="#1924"/></Edge>
<Edge g:id="1932"><directedNode orientation="-" x:href="#1924"/><directedNode orientation="+" x:href="#1925"/></Edge>
<Edge g:id="1933"><directedNode orientation="-" x:href="#1925"/><directedNode orientation="+" x:href="#1926"/></Edge>
<Edge g:id="1934"><directedNode orientation="-" x:href="#1926"/><directedNode orientation="+" x:href="#820"/></Edge>
<Edge g:id="1935"><directedNode orientation="-" x:href="#819"/><directedNode orientation="+" x:href="#1927"/></Edge>
<Edge g:id="1936"><directedNode orientation="-" x:href="#1927"/><directedNode orientation="+" x:href="#1928"/></Edge>
<Edge g:id="1937"><directedNode orientation="-" x:href="#1928"/><directedNode orientation="+" x:href="#1929"/></Edge>
<Edge g:id="1938"><directedNode orientation="-" x:href="#1929"/><directedNode orientation="+" x:href="#1922"/></Edge>
<Edge g:id="1941"><directedNode orientation="-" x:href="#877"/><directedNode orientation="+" x:href="#1939"/></Edge>
<Edge g:id="1942"><directedNode orientation="-" x:href="#1939"/><directedNode orientation="+" x:href="#1940"/></Edge>
<Edge g:id="1943"><directedNode orientation="-" x:href="#1940"/><directedNode orientation="+" x:href="#1922"/></Edge>
<Edge g:id="1944"><directedNode orientation="-" x:href="#1929"/><directedNode orientation="+" x:href="#878"/></Edge>
<Edge g:id="1951"><directedNode orientation="-" x:href="#1945"/><directedNode orientation="+" x:href="#1946"/></Edge>
<Edge g:id="1952"><directedNode orientation="-" x:href="#1946"/><directedNode orientation="+" x:href="#1947"/></Edge>
<Edge g:id="1953"><directedNode orientation="-" x:href="#1947"/><directedNode orientation="+" x:href="#884"/></Edge>
<Edge g:id="1954"><directedNode orientation="-" x:href="#883"/><directedNode orientation="+" x:href="#1948"/></Edge>
<Edge g:id="1955"><directedNode orientation="-" x:href="#1948"/><directedNode orientation="+" x:href="#1949"/></Edge>
<Edge g:id="1956"><directedNode orientation="-" x:href="#1949"/><directedNode orientation="+" x:href="#1950"/></Edge>
<Edge g:id="1957"><directedNode orientation="-" x:href="#1950"/><directedNode orientation="+" x:href="#1945"/></Edge>
<Edge g:id="1960"><directedNode orientation="-" x:href="#893"/><directedNode orientation="+" x:href="#1945"/></Edge>
<Edge g:id="1961"><directedNode orientation="-" x:href="#1950"/><directedNode orientation="+" x:href="#1958"/></Edge>
<Edge g:id="1962"><directedNode orientation="-" x:href="#1958"/><directedNode orientation="+" x:href="#1959"/></Edge>
<Edge g:id="1963"><directedNode orientation="-" x:href="#1959"/><directedNode orientation="+" x:href="#894"/></Edge>
<Edge g:id="1972"><directedNode orientation="-" x:href="#1964"/><directedNode orientation="+" x:href="#1965"/></Edge>
<Edge g:id="1973"><directedNode orientation="-" x:href="#1965"/><directedNode orientation="+" x:href="#1966"/></Edge>
<Edge g:id="1974"><directedNode orientation="-" x:href="#1966"/><directedNode orientation="+" x:href="#830"/></Edge>
<Edge g:id="1975"><directedNode orientation="-" x:href="#829"/><directedNode orientation="+" x:href="#1967"/></Edge>
<Edge g:id="1976"><directedNode orientation="-" x:href="#1967"/><directedNode orientation="+" x:href="#1968"/></Edge>
<Edge g:id="1977"><directedNode orientation="-" x:href="#1968"/><directedNode orientation="+" x:href="#1969"/></Edge>
<Edge g:id="1978"><directedNode orientation="-" x:href="#1969"/><directedNode orientation="+" x:href="#1970"/></Edge>
<Edge g:id="1979"><directedNode orientation="-" x:href="#1970"/><directedNode orientation="+" x:href="#1971"/></Edge>
<Edge g:id="1980"><directedNode orientation="-" x:href="#1971"/><directedNode orientation="+" x:href="#1964"/></Edge>
<Edge g:id="1987"><directedNode orientation="-" x:href="#896"/><directedNode orientation="+" x:href="#1981"/></Edge>
<Edge g:id="1988"><directedNode orientation="-" x:href="#1981"/><directedNode orientation="+" x:href="#1982"/></Edge>
<Edge g:id="1989"><directedNode orientation="-" x:href="#1982"/><directedNode orientation="+" x:href="#1964"/></Edge>
<Edge g:id="1990"><directedNode orientation="-" x:href="#1971"/><directedNode orientation="+" x:href="#1983"/></Edge>
<Edge g:id="1991"><directedNode orientation="-" x:href="#1983"/><directedNode orientation="+" x:href="#1984"/></Edge>
<Edge g:id="1992"><directedNode orientation="-" x:href="#1984"/><directedNode orientation="+" x:href="#1985"/></Edge>
<Edge g:id="1993"><directedNode orientation="-" x:href="#1985"/><directedNode orientation="+" x:href="#1986"/></Edge>
<Edge g:id="1994"><directedNode orientation="-" x:href="#1986"/><directedNode orientation="+" x:href="#897"/></Edge>
<Edge g:id="1997"><directedNode orientation="-" x:href="#1995"/><directedNode orientation="+" x:href="#854"/></Edge>
<Edge g:id="1998"><directedNode orientation="-" x:href="#853"/><directedNode orientation="+" x:href="#1996"/></Edge>
<Edge g:id="1999"><directedNode orientation="-" x:href="#1996"/><directedNode orientation="+" x:href="#1995"/></Edge>
<Edge g:id="2006"><directedNode orientation="-" x:href="#2000"/><directedNode orientation="+" x:href="#2001"/></Edge>
<Edge g:id="2007"><directedNode orientation="-" x:href="#2001"/><directedNode orientation="+" x:href="#2002"/></Edge>
<Edge g:id="2008"><directedNode orientation="-" x:href="#2002"/><directedNode orientation="+" x:href="#1995"/></Edge>
<Edge g:id="2009"><directedNode orientation="-" x:href="#1996"/><directedNode orientation="+" x:href="#2003"/></Edge>
<Edge g:id="2010"><directedNode orientation="-" x:href="#2003"/><directedNode orientation="+" x:href="#2004"/></Edge>
<Edge g:id="2011"><directedNode orientation="-" x:href="#2004"/><directedNode orientation="+" x:href="#2005"/></Edge>
<Edge g:id="2012"><directedNode orientation="-" x:href="#2005"/><directedNode orientation="+" x:href="#2000"/></Edge>
<Edge g:id="2017"><directedNode orientation="-" x:href="#2013"/><directedNode orientation="+" x:href="#2014"/></Edge>
<Edge g:id="2018"><directedNode orientation="-" x:href="#2014"/><directedNode orientation="+" x:href="#2015"/></Edge>
<Edge g:id="2019"><directedNode orientation="-" x:href="#2015"/><directedNode orientation="+" x:href="#868"/></Edge>
<Edge g:id="2020"><directedNode orientation="-" x:href="#867"/><directedNode orientation="+" x:href="#2016"/></Edge>
<Edge g:id="2021"><directedNode orientation="-" x:href="#2016"/><directedNode orientation="+" x:href="#2013"/></Edge>
<Edge g:id="2026"><directedNode orientation="-" x:href="#2022"/><directedNode orientation="+" x:href="#2023"/></Edge>
<Edge g:id="2027"><directedNode orientation="-" x:href="#2023"/><directedNode orientation="+" x:href="#2024"/></Edge>
<Edge g:id="2028"><directedNode orientation="-" x:href="#2024"/><directedNode orientation="+" x:href="#882"/></Edge>
<Edge g:id="2029"><directedNode orientation="-" x:href="#881"/><directedNode orientation="+" x:href="#2025"/></Edge>
<Edge g:id="2030"><directedNode orientation="-" x:href="#2025"/><directedNode orientation="+" x:href="#2022"/></Edge>
<Edge g:id="2035"><directedNode orientation="-" x:href="#2031"/><directedNode orientation="+" x:href="#2032"/></Edge>
<Edge g:id="2036"><directedNode orientation="-" x:href="#2032"/><directedNode orientation="+" x:href="#2033"/></Edge>
<Edge g:id="2037"><directedNode orientation="-" x:href="#2033"/><directedNode orientation="+" x:href="#2022"/></Edge>
<Edge g:id="2038"><directedNode orientation="-" x:href="#2025"/><directedNode orientation="+" x:href="#2034"/></Edge>
<Edge g:id="2039"><directedNode orientation="-" x:href="#2034"/><directedNode orientation="+" x:href="#2031"/></Edge>
<Edge g:id="2042"><directedNode orientation="-" x:href="#941"/><directedNode orientation="+" x:href="#2040"/></Edge>
<Edge g:id="2043"><directedNode orientation="-" x:href="#2040"/><directedNode orientation="+" x:href="#2041"/></Edge>
<Edge g:id="2044"><directedNode orientation="-" x:href="#2041"/><directedNode orientation="+" x:href="#942"/></Edge>
<Edge g:id="2047"><directedNode orientation="-" x:href="#925"/><directedNode orientation="+" x:href="#2045"/></Edge>
<Edge g:id="2048"><directedNode orientation="-" x:href="#2045"/><directedNode orientation="+" x:href="#2046"/></Edge>
<Edge g:id="2049"><directedNode orientation="-" x:href="#2046"/><directedNode orientation="+" x:href="#926"/></Edge>
<Edge g:id="2052"><directedNode orientation="-" x:href="#953"/><directedNode orientation="+" x:href="#2050"/></Edge>
<Edge g:id="2053"><directedNode orientation="-" x:href="#2050"/><directedNode orientation="+" x:href="#2051"/></Edge>
<Edge g:id="2054"><directedNode orientation="-" x:href="#2051"/><directedNode orientation="+" x:href="#954"/></Edge>
<Edge g:id="2057"><directedNode orientation="-" x:href="#904"/><directedNode orientation="+" x:href="#2055"/></Edge>
<Edge g:id="2058"><directedNode orientation="-" x:href="#2055"/><directedNode orientation="+" x:href="#2056"/></Edge>
<Edge g:id="2059"><directedNode orientation="-" x:href="#2056"/><directedNode orientation="+" x:href="#905"/></Edge>
<Edge g:id="2062"><directedNode orientation="-" x:href="#923"/><directedNode orientation="+" x:href="#2060"/></Edge>
<Edge g:id="2063"><directedNode orientation="-" x:href="#2060"/><directedNode orientation="+" x:href="#2061"/></Edge>
<Edge g:id="2064"><directedNode orientation="-" x:href="#2061"/><directedNode orientation="+" x:href="#924"/></Edge>
<Edge g:id="2067"><directedNode orientation="-" x:href="#951"/><directedNode orientation="+" x:href="#2065"/></Edge>
<Edge g:id="2068"><directedNode orientation="-" x:href="#2065"/><directedNode orientation="+" x:href="#2066"/></Edge>
<Edge g:id="2069"><directedNode orientation="-" x:href="#2066"/><directedNode orientation="+" x:href="#952"/></Edge>
<Edge g:id="2072"><directedNode orientation="-" x:href="#1000"/><directedNode orientation="+" x:href="#2070"/></Edge>
<Edge g:id="2073"><directedNode orientation="-" x:href="#2070"/><directedNode orientation="+" x:href="#2071"/></Edge>
<Edge g:id="2074"><directedNode orientation="-" x:href="#2071"/><directedNode orientation="+" x:href="#1001"/></Edge>
<Edge g:id="2077"><directedNode orientation="-" x:href="#998"/><directedNode orientation="+" x:href="#2075"/></Edge>
<Edge g:id="2078"><directedNode orientation="-" x:href="#2075"/><directedNode orientation="+" x:href="#2076"/></Edge>
<Edge g:id="2079"><directedNode orientation="-" x:href="#2076"/><directedNode orientation="+" x:href="#999"/></Edge>
<Edge g:id="2082"><directedNode orientation="-" x:href="#970"/><directedNode orientation="+" x:href="#2080"/></Edge>
<Edge g:id="2083"><directedNode orientation="-" x:href="#2080"/><directedNode orientation="+" x:href="#2081"/></Edge>
<Edge g:id="2084"><directedNode orientation="-" x:href="#2081"/><directedNode orientation="+" x:href="#971"/></Edge>
<Edge g:id="2087"><directedNode orientation="-" x:href="#939"/><directedNode orientation="+" x:href="#2085"/></Edge>
<Edge g:id="2088"><directedNode orientation="-" x:href="#2085"/><directedNode orientation="+" x:href="#2086"/></Edge>
<Edge g:id="2089"><directedNode orientation="-" x:href="#2086"/><directedNode orientation="+" x:href="#940"/></Edge>
<Edge g:id="2092"><directedNode orientation="-" x:href="#986"/><directedNode orientation="+" x:href="#2090"/></Edge>
<Edge g:id="2093"><directedNode orientation="-" x:href="#2090"/><directedNode orientation="+" x:href="#2091"/></Edge>
<Edge g:id="2094"><directedNode orientation="-" x:href="#2091"/><directedNode orientation="+" x:href="#987"/></Edge>
<Edge g:id="2097"><directedNode orientation="-" x:href="#919"/><directedNode orientation="+" x:href="#2095"/></Edge>
<Edge g:id="2098"><directedNode orientation="-" x:href="#2095"/><directedNode orientation="+" x:href="#2096"/></Edge>
<Edge g:id="2099"><directedNode orientation="-" x:href="#2096"/><directedNode orientation="+" x:href="#920"/></Edge>
<Edge g:id="2102"><directedNode orientation="-" x:href="#968"/><directedNode orientation="+" x:href="#2100"/></Edge>
<Edge g:id="2103"><directedNode orientation="-" x:href="#2100"/><directedNode orientation="+" x:href="#2101"/></Edge>
<Edge g:id="2104"><directedNode orientation="-" x:href="#2101"/><directedNode orientation="+" x:href="#969"/></Edge>
<Edge g:id="2107"><directedNode orientation="-" x:href="#1041"/><directedNode orientation="+" x:href="#2105"/></Edge>
<Edge g:id="2108"><directedNode orientation="-" x:href="#2105"/><directedNode orientation="+" x:href="#2106"/></Edge>
<Edge g:id="2109"><directedNode orientation="-" x:href="#2106"/><directedNode orientation="+" x:href="#1042"/></Edge>
<Edge g:id="2112"><directedNode orientation="-" x:href="#996"/><directedNode orientation="+" x:href="#2110"/></Edge>
<Edge g:id="2113"><directedNode orientation="-" x:href="#2110"/><directedNode orientation="+" x:href="#2111"/></Edge>
<Edge g:id="2114"><directedNode orientation="-" x:href="#2111"/><directedNode orientation="+" x:href="#997"/></Edge>
<Edge g:id="2117"><directedNode orientation="-" x:href="#1017"/><directedNode orientation="+" x:href="#2115"/></Edge>
<Edge g:id="2118"><directedNode orientation="-" x:href="#2115"/><directedNode orientation="+" x:href="#2116"/></Edge>
<Edge g:id="2119"><directedNode orientation="-" x:href="#2116"/><directedNode orientation="+" x:href="#1018"/></Edge>
<Edge g:id="2122"><directedNode orientation="-" x:href="#964"/><directedNode orientation="+" x:href="#2120"/></Edge>
<Edge g:id="2123"><directedNode orientation="-" x:href="#2120"/><directedNode orientation="+" x:href="#2121"/></Edge>
<Edge g:id="2124"><directedNode orientation="-" x:href="#2121"/><directedNode orientation="+" x:href="#965"/></Edge>
<Edge g:id="2127"><directedNode orientation="-" x:href="#1031"/><directedNode orientation="+" x:href="#2125"/></Edge>
<Edge g:id="2128"><directedNode orientation="-" x:href="#2125"/><directedNode orientation="+" x:href="#2126"/></Edge>
<Edge g:id="2129"><directedNode orientation="-" x:href="#2126"/><directedNode orientation="+" x:href="#1032"/></Edge>
<Edge g:id="2132"><directedNode orientation="-" x:href="#984"/><directedNode orientation="+" x:href="#2130"/></Edge>
<Edge g:id="2133"><directedNode orientation="-" x:href="#2130"/><directedNode orientation="+" x:href="#2131"/></Edge>
<Edge g:id="2134"><directedNode orientation="-" x:href="#2131"/><directedNode orientation="+" x:href="#985"/></Edge>
<Edge g:id="2137"><directedNode orientation="-" x:href="#1058"/><directedNode orientation="+" x:href="#2135"/></Edge>
<Edge g:id="2138"><directedNode orientation="-" x:href="#2135"/><directedNode orientation="+" x:href="#2136"/></Edge>
<Edge g:id="2139"><directedNode orientation="-" x:href="#2136"/><directedNode orientation="+" x:href="#1059"/></Edge>
<Edge g:id="2142"><directedNode orientation="-" x:href="#1060"/><directedNode orientation="+" x:href="#2140"/></Edge>
<Edge g:id="2143"><directedNode orientation="-" x:href="#2140"/><directedNode orientation="+" x:href="#2141"/></Edge>
<Edge g:id="2144"><directedNode orientation="-" x:href="#2141"/><directedNode orientation="+" x:href="#1061"/></Edge>
<Edge g:id="2147"><directedNode orientation="-" x:href="#1039"/><directedNode orientation="+" x:href="#2145"/></Edge>
<Edge g:id="2148"><directedNode orientation="-" x:href="#2145"/><directedNode orientation="+" x:href="#2146"/></Edge>
<Edge g:id="2149"><directedNode orientation="-" x:href="#2146"/><directedNode orientation="+" x:href="#1040"/></Edge>
<Edge g:id="2152"><directedNode orientation="-" x:href="#1013"/><directedNode orientation="+" x:href="#2150"/></Edge>
<Edge g:id="2153"><directedNode orientation="-" x:href="#2150"/><directedNode orientation="+" x:href="#2151"/></Edge>
<Edge g:id="2154"><directedNode orientation="-" x:href="#2151"/><directedNode orientation="+" x:href="#1014"/></Edge>
<Edge g:id="2157"><directedNode orientation="-" x:href="#1011"/><directedNode orientation="+" x:href="#2155"/></Edge>
<Edge g:id="2158"><directedNode orientation="-" x:href="#2155"/><directedNode orientation="+" x:href="#2156"/></Edge>
<Edge g:id="2159"><directedNode orientation="-" x:href="#2156"/><directedNode orientation="+" x:href="#1012"/></Edge>
<Edge g:id="2162"><directedNode orientation="-" x:href="#1091"/><directedNode orientation="+" x:href="#2160"/></Edge>
<Edge g:id="2163"><directedNode orientation="-" x:href="#2160"/><directedNode orientation="+" x:href="#2161"/></Edge>
<Edge g:id="2164"><directedNode orientation="-" x:href="#2161"/><directedNode orientation="+" x:href="#1092"/></Edge>
<Edge g:id="2167"><directedNode orientation="-" x:href="#1099"/><directedNode orientation="+" x:href="#2165"/></Edge>
<Edge g:id="2168"><directedNode orientation="-" x:href="#2165"/><directedNode orientation="+" x:href="#2166"/></Edge>
<Edge g:id="2169"><directedNode orientation="-" x:href="#2166"/><directedNode orientation="+" x:href="#1100"/></Edge>
<Edge g:id="2172"><directedNode orientation="-" x:href="#1073"/><directedNode orientation="+" x:href="#2170"/></Edge>
<Edge g:id="2173"><directedNode orientation="-" x:href="#2170"/><directedNode orientation="+" x:href="#2171"/></Edge>
<Edge g:id="2174"><directedNode orientation="-" x:href="#2171"/><directedNode orientation="+" x:href="#1074"/></Edge>
<Edge g:id="2177"><directedNode orientation="-" x:href="#1110"/><directedNode orientation="+" x:href="#2175"/></Edge>
<Edge g:id="2178"><directedNode orientation="-" x:href="#2175"/><directedNode orientation="+" x:href="#2176"/></Edge>
<Edge g:id="2179"><directedNode orientation="-" x:href="#2176"/><directedNode orientation="+" x:href="#1111"/></Edge>
<Edge g:id="2182"><directedNode orientation="-" x:href="#906"/><directedNode orientation="+" x:href="#2180"/></Edge>
<Edge g:id="2183"><directedNode orientation="-" x:href="#2180"/><directedNode orientation="+" x:href="#2181"/></Edge>
<Edge g:id="2184"><directedNode orientation="-" x:href="#2181"/><directedNode orientation="+" x:href="#907"/></Edge>
<Edge g:id="2187"><directedNode orientation="-" x:href="#1127"/><directedNode orientation="+" x:href="#2185"/></Edge>
<Edge g:id="2188"><directedNode orientation="-" x:href="#2185"/><directedNode orientation="+" x:href="#2186"/></Edge>
<Edge g:id="2189"><directedNode orientation="-" x:href="#2186"/><directedNode orientation="+" x:href="#1128"/></Edge>
<Edge g:id="2192"><directedNode orientation="-" x:href="#1140"/><directedNode orientation="+" x:href="#2190"/></Edge>
<Edge g:id="2193"><directedNode orientation="-" x:href="#2190"/><directedNode orientation="+" x:href="#2191"/></Edge>
<Edge g:id="2194"><directedNode orientation="-" x:href="#2191"/><directedNode orientation="+" x:href="#1141"/></Edge>
<Edge g:id="2197"><directedNode orientation="-" x:href="#1157"/><directedNode orientation="+" x:href="#2195"/></Edge>
<Edge g:id="2198"><directedNode orientation="-" x:href="#2195"/><directedNode orientation="+" x:href="#2196"/></Edge>
<Edge g:id="2199"><directedNode orientation="-" x:href="#2196"/><directedNode orientation="+" x:href="#1158"/></Edge>
<Edge g:id="2202"><directedNode orientation="-" x:href="#1159"/><directedNode orientation="+" x:href="#2200"/></Edge>
<Edge g:id="2203"><directedNode orientation="-" x:href="#2200"/><directedNode orientation="+" x:href="#2201"/></Edge>
<Edge g:id="2204"><directedNode orientation="-" x:href="#2201"/><directedNode orientation="+" x:href="#1160"/></Edge>
<Edge g:id="2207"><directedNode orientation="-" x:href="#1150"/><directedNode orientation="+" x:href="#2205"/></Edge>
<Edge g:id="2208"><directedNode orientation="-" x:href="#2205"/><directedNode orientation="+" x:href="#2206"/></Edge>
<Edge g:id="2209"><directedNode orientation="-" x:href="#2206"/><directedNode orientation="+" x:href="#1151"/></Edge>
<Edge g:id="2212"><directedNode orientation="-" x:href="#1138"/><directedNode orientation="+" x:href="#2210"/></Edge>
<Edge g:id="2213"><directedNode orientation="-" x:href="#2210"/><directedNode orientation="+" x:href="#2211"/></Edge>
<Edge g:id="2214"><directedNode orientation="-" x:href="#2211"/><directedNode orientation="+" x:href="#1139"/></Edge>
<Edge g:id="2217"><directedNode orientation="-" x:href="#1191"/><directedNode orientation="+" x:href="#2215"/></Edge>
<Edge g:id="2218"><directedNode orientation="-" x:href="#2215"/><directedNode orientation="+" x:href="#2216"/></Edge>
<Edge g:id="2219"><directedNode orientation="-" x:href="#2216"/><directedNode orientation="+" x:href="#1192"/></Edge>
<Edge g:id="2222"><directedNode orientation="-" x:href="#1173"/><directedNode orientation="+" x:href="#2220"/></Edge>
<Edge g:id="2223"><directedNode orientation="-" x:href="#2220"/><directedNode orientation="+" x:href="#2221"/></Edge>
<Edge g:id="2224"><directedNode orientation="-" x:href="#2221"/><directedNode orientation="+" x:href="#1174"/></Edge>
<Edge g:id="2227"><directedNode orientation="-" x:href="#1189"/><directedNode orientation="+" x:href="#2225"/></Edge>
<Edge g:id="2228"><directedNode orientation="-" x:href="#2225"/><directedNode orientation="+" x:href="#2226"/></Edge>
<Edge g:id="2229"><directedNode orientation="-" x:href="#2226"/><directedNode orientation="+" x:href="#1190"/></Edge>
<Edge g:id="2232"><directedNode orientation="-" x:href="#1214"/><directedNode orientation="+" x:href="#2230"/></Edge>
<Edge g:id="2233"><directedNode orientation="-" x:href="#2230"/><directedNode orientation="+" x:href="#2231"/></Edge>
<Edge g:id="2234"><directedNode orientation="-" x:href="#2231"/><directedNode orientation="+" x:href="#1215"/></Edge>
<Edge g:id="2237"><directedNode orientation="-" x:href="#1062"/><directedNode orientation="+" x:href="#2235"/></Edge>
<Edge g:id="2238"><directedNode orientation="-" x:href="#2235"/><directedNode orientation="+" x:href="#2236"/></Edge>
<Edge g:id="2239"><directedNode orientation="-" x:href="#2236"/><directedNode orientation="+" x:href="#1063"/></Edge>
<Edge g:id="2242"><directedNode orientation="-" x:href="#1226"/><directedNode orientation="+" x:href="#2240"/></Edge>
<Edge g:id="2243"><directedNode orientation="-" x:href="#2240"/><directedNode orientation="+" x:href="#2241"/></Edge>
<Edge g:id="2244"><directedNode orientation="-" x:href="#2241"/><directedNode orientation="+" x:href="#1227"/></Edge>
<Edge g:id="2247"><directedNode orientation="-" x:href="#1202"/><directedNode orientation="+" x:href="#2245"/></Edge>
<Edge g:id="2248"><directedNode orientation="-" x:href="#2245"/><directedNode orientation="+" x:href="#2246"/></Edge>
<Edge g:id="2249"><directedNode orientation="-" x:href="#2246"/><directedNode orientation="+" x:href="#1203"/></Edge>
<Edge g:id="2252"><directedNode orientation="-" x:href="#1050"/><directedNode orientation="+" x:href="#2250"/></Edge>
<Edge g:id="2253"><directedNode orientation="-" x:href="#2250"/><directedNode orientation="+" x:href="#2251"/></Edge>
<Edge g:id="2254"><directedNode orientation="-" x:href="#2251"/><directedNode orientation="+" x:href="#1051"/></Edge>
<Edge g:id="2257"><directedNode orientation="-" x:href="#1187"/><directedNode orientation="+" x:href="#2255"/></Edge>
<Edge g:id="2258"><directedNode orientation="-" x:href="#2255"/><directedNode orientation="+" x:href="#2256"/></Edge>
<Edge g:id="2259"><directedNode orientation="-" x:href="#2256"/><directedNode orientation="+" x:href="#1188"/></Edge>
<Edge g:id="2262"><directedNode orientation="-" x:href="#1248"/><directedNode orientation="+" x:href="#2260"/></Edge>
<Edge g:id="2263"><directedNode orientation="-" x:href="#2260"/><directedNode orientation="+" x:href="#2261"/></Edge>
<Edge g:id="2264"><directedNode orientation="-" x:href="#2261"/><directedNode orientation="+" x:href="#1249"/></Edge>
<Edge g:id="2267"><directedNode orientation="-" x:href="#1235"/><directedNode orientation="+" x:href="#2265"/></Edge>
<Edge g:id="2268"><directedNode orientation="-" x:href="#2265"/><directedNode orientation="+" x:href="#2266"/></Edge>
<Edge g:id="2269"><directedNode orientation="-" x:href="#2266"/><directedNode orientation="+" x:href="#1236"/></Edge>
<Edge g:id="2272"><directedNode orientation="-" x:href="#1224"/><directedNode orientation="+" x:href="#2270"/></Edge>
<Edge g:id="2273"><directedNode orientation="-" x:href="#2270"/><directedNode orientation="+" x:href="#2271"/></Edge>
<Edge g:id="2274"><directedNode orientation="-" x:href="#2271"/><directedNode orientation="+" x:href="#1225"/></Edge>
<Edge g:id="2277"><directedNode orientation="-" x:href="#1279"/><directedNode orientation="+" x:href="#2275"/></Edge>
<Edge g:id="2278"><directedNode orientation="-" x:href="#2275"/><directedNode orientation="+" x:href="#2276"/></Edge>
<Edge g:id="2279"><directedNode orientation="-" x:href="#2276"/><directedNode orientation="+" x:href="#1280"/></Edge>
<Edge g:id="2282"><directedNode orientation="-" x:href="#1289"/><directedNode orientation="+" x:href="#2280"/></Edge>
<Edge g:id="2283"><directedNode orientation="-" x:href="#2280"/><directedNode orientation="+" x:href="#2281"/></Edge>
<Edge g:id="2284"><directedNode orientation="-" x:href="#2281"/><directedNode orientation="+" x:href="#1290"/></Edge>
<Edge g:id="2287"><directedNode orientation="-" x:href="#1261"/><directedNode orientation="+" x:href="#2285"/></Edge>
<Edge g:id="2288"><directedNode orientation="-" x:href="#2285"/><directedNode orientation="+" x:href="#2286"/></Edge>
<Edge g:id="2289"><directedNode orientation="-" x:href="#2286"/><directedNode orientation="+" x:href="#1262"/></Edge>
<Edge g:id="2292"><directedNode orientation="-" x:href="#1084"/><directedNode orientation="+" x:href="#2290"/></Edge>
<Edge g:id="2293"><directedNode orientation="-" x:href="#2290"/><directedNode orientation="+" x:href="#2291"/></Edge>
<Edge g:id="2294"><directedNode orientation="-" x:href="#2291"/><directedNode orientation="+" x:href="#1085"/></Edge>
<Edge g:id="2297"><directedNode orientation="-" x:href="#1306"/><directedNode orientation="+" x:href="#2295"/></Edge>
<Edge g:id="2298"><directedNode orientation="-" x:href="#2295"/><directedNode orientation="+" x:href="#2296"/></Edge>
<Edge g:id="2299"><directedNode orientation="-" x:href="#2296"/><directedNode orientation="+" x:href="#1307"/></Edge>
<Edge g:id="2302"><directedNode orientation="-" x:href="#1287"/><directedNode orientation="+" x:href="#2300"/></Edge>
<Edge g:id="2303"><directedNode orientation="-" x:href="#2300"/><directedNode orientation="+" x:href="#2301"/></Edge>
<Edge g:id="2304"><directedNode orientation="-" x:href="#2301"/><directedNode orientation="+" x:href="#1288"/></Edge>
<Edge g:id="2307"><directedNode orientation="-" x:href="#1112"/><directedNode orientation="+" x:href="#2305"/></Edge>
<Edge g:id="2308"><directedNode orientation="-" x:href="#2305"/><directedNode orientation="+" x:href="#2306"/></Edge>
<Edge g:id="2309"><directedNode orientation="-" x:href="#2306"/><directedNode orientation="+" x:href="#1113"/></Edge>
<Edge g:id="2312"><directedNode orientation="-" x:href="#1327"/><directedNode orientation="+" x:href="#2310"/></Edge>
<Edge g:id="2313"><directedNode orientation="-" x:href="#2310"/><directedNode orientation="+" x:href="#2311"/></Edge>
<Edge g:id="2314"><directedNode orientation="-" x:href="#2311"/><directedNode orientation="+" x:href="#1328"/></Edge>
<Edge g:id="2317"><directedNode orientation="-" x:href="#1129"/><directedNode orientation="+" x:href="#2315"/></Edge>
<Edge g:id="2318"><directedNode orientation="-" x:href="#2315"/><directedNode orientation="+" x:href="#2316"/></Edge>
<Edge g:id="2319"><directedNode orientation="-" x:href="#2316"/><directedNode orientation="+" x:href="#1130"/></Edge>
<Edge g:id="2322"><directedNode orientation="-" x:href="#1177"/><directedNode orientation="+" x:href="#2320"/></Edge>
<Edge g:id="2323"><directedNode orientation="-" x:href="#2320"/><directedNode orientation="+" x:href="#2321"/></Edge>
<Edge g:id="2324"><directedNode orientation="-" x:href="#2321"/><directedNode orientation="+" x:href="#1178"/></Edge>
<Edge g:id="2327"><directedNode orientation="-" x:href="#1369"/><directedNode orientation="+" x:href="#2325"/></Edge>
<Edge g:id="2328"><directedNode orientation="-" x:href="#2325"/><directedNode orientation="+" x:href="#2326"/></Edge>
<Edge g:id="2329"><directedNode orientation="-" x:href="#2326"/><directedNode orientation="+" x:href="#1370"/></Edge>
<Edge g:id="2332"><directedNode orientation="-" x:href="#1357"/><directedNode orientation="+" x:href="#2330"/></Edge>
<Edge g:id="2333"><directedNode orientation="-" x:href="#2330"/><directedNode orientation="+" x:href="#2331"/></Edge>
<Edge g:id="2334"><directedNode orientation="-" x:href="#2331"/><directedNode orientation="+" x:href="#1358"/></Edge>
<Edge g:id="2337"><directedNode orientation="-" x:href="#1350"/><directedNode orientation="+" x:href="#2335"/></Edge>
<Edge g:id="2338"><directedNode orientation="-" x:href="#2335"/><directedNode orientation="+" x:href="#2336"/></Edge>
<Edge g:id="2339"><directedNode orientation="-" x:href="#2336"/><directedNode orientation="+" x:href="#1351"/></Edge>
<Edge g:id="2342"><directedNode orientation="-" x:href="#1342"/><directedNode orientation="+" x:href="#2340"/></Edge>
<Edge g:id="2343"><directedNode orientation="-" x:href="#2340"/><directedNode orientation="+" x:href="#2341"/></Edge>
<Edge g:id="2344"><directedNode orientation="-" x:href="#2341"/><directedNode orientation="+" x:href="#1343"/></Edge>
<Edge g:id="2347"><directedNode orientation="-" x:href="#1161"/><directedNode orientation="+" x:href="#2345"/></Edge>
<Edge g:id="2348"><directedNode orientation="-" x:href="#2345"/><directedNode orientation="+" x:href="#2346"/></Edge>
<Edge g:id="2349"><directedNode orientation="-" x:href="#2346"/><directedNode orientation="+" x:href="#1162"/></Edge>
<Edge g:id="2352"><directedNode orientation="-" x:href="#1371"/><directedNode orientation="+" x:href="#2350"/></Edge>
<Edge g:id="2353"><directedNode orientation="-" x:href="#2350"/><directedNode orientation="+" x:href="#2351"/></Edge>
<Edge g:id="2354"><directedNode orientation="-" x:href="#2351"/><directedNode orientation="+" x:href="#1372"/></Edge>
<Edge g:id="2357"><directedNode orientation="-" x:href="#1175"/><directedNode orientation="+" x:href="#2355"/></Edge>
<Edge g:id="2358"><directedNode orientation="-" x:href="#2355"/><directedNode orientation="+" x:href="#2356"/></Edge>
<Edge g:id="2359"><directedNode orientation="-" x:href="#2356"/><directedNode orientation="+" x:href="#1176"/></Edge>
<Edge g:id="2362"><directedNode orientation="-" x:href="#1384"/><directedNode orientation="+" x:href="#2360"/></Edge>
<Edge g:id="2363"><directedNode orientation="-" x:href="#2360"/><directedNode orientation="+" x:href="#2361"/></Edge>
<Edge g:id="2364"><directedNode orientation="-" x:href="#2361"/><directedNode orientation="+" x:href="#1385"/></Edge>
<Edge g:id="2367"><directedNode orientation="-" x:href="#1204"/><directedNode orientation="+" x:href="#2365"/></Edge>
<Edge g:id="2368"><directedNode orientation="-" x:href="#2365"/><directedNode orientation="+" x:href="#2366"/></Edge>
<Edge g:id="2369"><directedNode orientation="-" x:href="#2366"/><directedNode orientation="+" x:href="#1205"/></Edge>
<Edge g:id="2372"><directedNode orientation="-" x:href="#1216"/><directedNode orientation="+" x:href="#2370"/></Edge>
<Edge g:id="2373"><directedNode orientation="-" x:href="#2370"/><directedNode orientation="+" x:href="#2371"/></Edge>
<Edge g:id="2374"><directedNode orientation="-" x:href="#2371"/><directedNode orientation="+" x:href="#1217"/></Edge>
<Edge g:id="2377"><directedNode orientation="-" x:href="#1401"/><directedNode orientation="+" x:href="#2375"/></Edge>
<Edge g:id="2378"><directedNode orientation="-" x:href="#2375"/><directedNode orientation="+" x:href="#2376"/></Edge>
<Edge g:id="2379"><directedNode orientation="-" x:href="#2376"/><directedNode orientation="+" x:href="#1402"/></Edge>
<Edge g:id="2382"><directedNode orientation="-" x:href="#1392"/><directedNode orientation="+" x:href="#2380"/></Edge>
<Edge g:id="2383"><directedNode orientation="-" x:href="#2380"/><directedNode orientation="+" x:href="#2381"/></Edge>
<Edge g:id="2384"><directedNode orientation="-" x:href="#2381"/><directedNode orientation="+" x:href="#1393"/></Edge>
<Edge g:id="2387"><directedNode orientation="-" x:href="#1237"/><directedNode orientation="+" x:href="#2385"/></Edge>
<Edge g:id="2388"><directedNode orientation="-" x:href="#2385"/><directedNode orientation="+" x:href="#2386"/></Edge>
<Edge g:id="2389"><directedNode orientation="-" x:href="#2386"/><directedNode orientation="+" x:href="#1238"/></Edge>
<Edge g:id="2392"><directedNode orientation="-" x:href="#1399"/><directedNode orientation="+" x:href="#2390"/></Edge>
<Edge g:id="2393"><directedNode orientation="-" x:href="#2390"/><directedNode orientation="+" x:href="#2391"/></Edge>
<Edge g:id="2394"><directedNode orientation="-" x:href="#2391"/><directedNode orientation="+" x:href="#1400"/></Edge>
<Edge g:id="2397"><directedNode orientation="-" x:href="#1414"/><directedNode orientation="+" x:href="#2395"/></Edge>
<Edge g:id="2398"><directedNode orientation="-" x:href="#2395"/><directedNode orientation="+" x:href="#2396"/></Edge>
<Edge g:id="2399"><directedNode orientation="-" x:href="#2396"/><directedNode orientation="+" x:href="#1415"/></Edge>
<Edge g:id="2402"><directedNode orientation="-" x:href="#1250"/><directedNode orientation="+" x:href="#2400"/></Edge>
<Edge g:id="2403"><directedNode orientation="-" x:href="#2400"/><directedNode orientation="+" x:href="#2401"/></Edge>
<Edge g:id="2404"><directedNode orientation="-" x:href="#2401"/><directedNode orientation="+" x:href="#1251"/></Edge>
<Edge g:id="2407"><directedNode orientation="-" x:href="#1431"/><directedNode orientation="+" x:href="#2405"/></Edge>
<Edge g:id="2408"><directedNode orientation="-" x:href="#2405"/><directedNode orientation="+" x:href="#2406"/></Edge>
<Edge g:id="2409"><directedNode orientation="-" x:href="#2406"/><directedNode orientation="+" x:href="#1432"/></Edge>
<Edge g:id="2412"><directedNode orientation="-" x:href="#1463"/><directedNode orientation="+" x:href="#2410"/></Edge>
<Edge g:id="2413"><directedNode orientation="-" x:href="#2410"/><directedNode orientation="+" x:href="#2411"/></Edge>
<Edge g:id="2414"><directedNode orientation="-" x:href="#2411"/><directedNode orientation="+" x:href="#1464"/></Edge>
<Edge g:id="2417"><directedNode orientation="-" x:href="#1265"/><directedNode orientation="+" x:href="#2415"/></Edge>
<Edge g:id="2418"><directedNode orientation="-" x:href="#2415"/><directedNode orientation="+" x:href="#2416"/></Edge>
<Edge g:id="2419"><directedNode orientation="-" x:href="#2416"/><directedNode orientation="+" x:href="#1266"/></Edge>
<Edge g:id="2422"><directedNode orientation="-" x:href="#1298"/><directedNode orientation="+" x:href="#2420"/></Edge>
<Edge g:id="2423"><directedNode orientation="-" x:href="#2420"/><directedNode orientation="+" x:href="#2421"/></Edge>
<Edge g:id="2424"><directedNode orientation="-" x:href="#2421"/><directedNode orientation="+" x:href="#1299"/></Edge>
<Edge g:id="2427"><directedNode orientation="-" x:href="#1478"/><directedNode orientation="+" x:href="#2425"/></Edge>
<Edge g:id="2428"><directedNode orientation="-" x:href="#2425"/><directedNode orientation="+" x:href="#2426"/></Edge>
<Edge g:id="2429"><directedNode orientation="-" x:href="#2426"/><directedNode orientation="+" x:href="#1479"/></Edge>
<Edge g:id="2432"><directedNode orientation="-" x:href="#1487"/><directedNode orientation="+" x:href="#2430"/></Edge>
<Edge g:id="2433"><directedNode orientation="-" x:href="#2430"/><directedNode orientation="+" x:href="#2431"/></Edge>
<Edge g:id="2434"><directedNode orientation="-" x:href="#2431"/><directedNode orientation="+" x:href="#1488"/></Edge>
<Edge g:id="2437"><directedNode orientation="-" x:href="#1310"/><directedNode orientation="+" x:href="#2435"/></Edge>
<Edge g:id="2438"><directedNode orientation="-" x:href="#2435"/><directedNode orientation="+" x:href="#2436"/></Edge>
<Edge g:id="2439"><directedNode orientation="-" x:href="#2436"/><directedNode orientation="+" x:href="#1311"/></Edge>
<Edge g:id="2442"><directedNode orientation="-" x:href="#1470"/><directedNode orientation="+" x:href="#2440"/></Edge>
<Edge g:id="2443"><directedNode orientation="-" x:href="#2440"/><directedNode orientation="+" x:href="#2441"/></Edge>
<Edge g:id="2444"><directedNode orientation="-" x:href="#2441"/><directedNode orientation="+" x:href="#1471"/></Edge>
<Edge g:id="2447"><directedNode orientation="-" x:href="#1308"/><directedNode orientation="+" x:href="#2445"/></Edge>
<Edge g:id="2448"><directedNode orientation="-" x:href="#2445"/><directedNode orientation="+" x:href="#2446"/></Edge>
<Edge g:id="2449"><directedNode orientation="-" x:href="#2446"/><directedNode orientation="+" x:href="#1309"/></Edge>
<Edge g:id="2452"><directedNode orientation="-" x:href="#1517"/><directedNode orientation="+" x:href="#2450"/></Edge>
<Edge g:id="2453"><directedNode orientation="-" x:href="#2450"/><directedNode orientation="+" x:href="#2451"/></Edge>
<Edge g:id="2454"><directedNode orientation="-" x:href="#2451"/><directedNode orientation="+" x:href="#1518"/></Edge>
<Edge g:id="2457"><directedNode orientation="-" x:href="#1331"/><directedNode orientation="+" x:href="#2455"/></Edge>
<Edge g:id="2458"><directedNode orientation="-" x:href="#2455"/><directedNode orientation="+" x:href="#2456"/></Edge>
<Edge g:id="2459"><directedNode orientation="-" x:href="#2456"/><directedNode orientation="+" x:href="#1332"/></Edge>
<Edge g:id="2462"><directedNode orientation="-" x:href="#1329"/><directedNode orientation="+" x:href="#2460"/></Edge>
<Edge g:id="2463"><directedNode orientation="-" x:href="#2460"/><directedNode orientation="+" x:href="#2461"/></Edge>
<Edge g:id="2464"><directedNode orientation="-" x:href="#2461"/><directedNode orientation="+" x:href="#1330"/></Edge>
<Edge g:id="2467"><directedNode orientation="-" x:href="#1485"/><directedNode orientation="+" x:href="#2465"/></Edge>
<Edge g:id="2468"><directedNode orientation="-" x:href="#2465"/><directedNode orientation="+" x:href="#2466"/></Edge>
<Edge g:id="2469"><directedNode orientation="-" x:href="#2466"/><directedNode orientation="+" x:href="#1486"/></Edge>
<Edge g:id="2472"><directedNode orientation="-" x:href="#1508"/><directedNode orientation="+" x:href="#2470"/></Edge>
<Edge g:id="2473"><directedNode orientation="-" x:href="#2470"/><directedNode orientation="+" x:href="#2471"/></Edge>
<Edge g:id="2474"><directedNode orientation="-" x:href="#2471"/><directedNode orientation="+" x:href="#1509"/></Edge>
<Edge g:id="2477"><directedNode orientation="-" x:href="#1500"/><directedNode orientation="+" x:href="#2475"/></Edge>
<Edge g:id="2478"><directedNode orientation="-" x:href="#2475"/><directedNode orientation="+" x:href="#2476"/></Edge>
<Edge g:id="2479"><directedNode orientation="-" x:href="#2476"/><directedNode orientation="+" x:href="#1501"/></Edge>
<Edge g:id="2482"><directedNode orientation="-" x:href="#1542"/><directedNode orientation="+" x:href="#2480"/></Edge>
<Edge g:id="2483"><directedNode orientation="-" x:href="#2480"/><directedNode orientation="+" x:href="#2481"/></Edge>
<Edge g:id="2484"><directedNode orientation="-" x:href="#2481"/><directedNode orientation="+" x:href="#1543"/></Edge>
<Edge g:id="2487"><directedNode orientation="-" x:href="#1373"/><directedNode orientation="+" x:href="#2485"/></Edge>
<Edge g:id="2488"><directedNode orientation="-" x:href="#2485"/><directedNode orientation="+" x:href="#2486"/></Edge>
<Edge g:id="2489"><directedNode orientation="-" x:href="#2486"/><directedNode orientation="+" x:href="#1374"/></Edge>
<Edge g:id="2492"><directedNode orientation="-" x:href="#1534"/><directedNode orientation="+" x:href="#2490"/></Edge>
<Edge g:id="2493"><directedNode orientation="-" x:href="#2490"/><directedNode orientation="+" x:href="#2491"/></Edge>
<Edge g:id="2494"><directedNode orientation="-" x:href="#2491"/><directedNode orientation="+" x:href="#1535"/></Edge>
<Edge g:id="2497"><directedNode orientation="-" x:href="#1527"/><directedNode orientation="+" x:href="#2495"/></Edge>
<Edge g:id="2498"><directedNode orientation="-" x:href="#2495"/><directedNode orientation="+" x:href="#2496"/></Edge>
<Edge g:id="2499"><directedNode orientation="-" x:href="#2496"/><directedNode orientation="+" x:href="#1528"/></Edge>
<Edge g:id="2502"><directedNode orientation="-" x:href="#1515"/><directedNode orientation="+" x:href="#2500"/></Edge>
<Edge g:id="2503"><directedNode orientation="-" x:href="#2500"/><directedNode orientation="+" x:href="#2501"/></Edge>
<Edge g:id="2504"><directedNode orientation="-" x:href="#2501"/><directedNode orientation="+" x:href="#1516"/></Edge>
<Edge g:id="2507"><directedNode orientation="-" x:href="#1359"/><directedNode orientation="+" x:href="#2505"/></Edge>
<Edge g:id="2508"><directedNode orientation="-" x:href="#2505"/><directedNode orientation="+" x:href="#2506"/></Edge>
<Edge g:id="2509"><directedNode orientation="-" x:href="#2506"/><directedNode orientation="+" x:href="#1360"/></Edge>
<Edge g:id="2512"><directedNode orientation="-" x:href="#1557"/><directedNode orientation="+" x:href="#2510"/></Edge>
<Edge g:id="2513"><directedNode orientation="-" x:href="#2510"/><directedNode orientation="+" x:href="#2511"/></Edge>
<Edge g:id="2514"><directedNode orientation="-" x:href="#2511"/><directedNode orientation="+" x:href="#1558"/></Edge>
<Edge g:id="2517"><directedNode orientation="-" x:href="#1416"/><directedNode orientation="+" x:href="#2515"/></Edge>
<Edge g:id="2518"><directedNode orientation="-" x:href="#2515"/><directedNode orientation="+" x:href="#2516"/></Edge>
<Edge g:id="2519"><directedNode orientation="-" x:href="#2516"/><directedNode orientation="+" x:href="#1417"/></Edge>
<Edge g:id="2522"><directedNode orientation="-" x:href="#1568"/><directedNode orientation="+" x:href="#2520"/></Edge>
<Edge g:id="2523"><directedNode orientation="-" x:href="#2520"/><directedNode orientation="+" x:href="#2521"/></Edge>
<Edge g:id="2524"><directedNode orientation="-" x:href="#2521"/><directedNode orientation="+" x:href="#1569"/></Edge>
<Edge g:id="2527"><directedNode orientation="-" x:href="#1418"/><directedNode orientation="+" x:href="#2525"/></Edge>
<Edge g:id="2528"><directedNode orientation="-" x:href="#2525"/><directedNode orientation="+" x:href="#2526"/></Edge>
<Edge g:id="2529"><directedNode orientation="-" x:href="#2526"/><directedNode orientation="+" x:href="#1419"/></Edge>
<Edge g:id="2532"><directedNode orientation="-" x:href="#1586"/><directedNode orientation="+" x:href="#2530"/></Edge>
<Edge g:id="2533"><directedNode orientation="-" x:href="#2530"/><directedNode orientation="+" x:href="#2531"/></Edge>
<Edge g:id="2534"><directedNode orientation="-" x:href="#2531"/><directedNode orientation="+" x:href="#1587"/></Edge>
<Edge g:id="2537"><directedNode orientation="-" x:href="#1435"/><directedNode orientation="+" x:href="#2535"/></Edge>
<Edge g:id="2538"><directedNode orientation="-" x:href="#2535"/><directedNode orientation="+" x:href="#2536"/></Edge>
<Edge g:id="2539"><directedNode orientation="-" x:href="#2536"/><directedNode orientation="+" x:href="#1436"/></Edge>
<Edge g:id="2542"><directedNode orientation="-" x:href="#1433"/><directedNode orientation="+" x:href="#2540"/></Edge>
<Edge g:id="2543"><directedNode orientation="-" x:href="#2540"/><directedNode orientation="+" x:href="#2541"/></Edge>
<Edge g:id="2544"><directedNode orientation="-" x:href="#2541"/><directedNode orientation="+" x:href="#1434"/></Edge>
<Edge g:id="2547"><directedNode orientation="-" x:href="#1584"/><directedNode orientation="+" x:href="#2545"/></Edge>
<Edge g:id="2548"><directedNode orientation="-" x:href="#2545"/><directedNode orientation="+" x:href="#2546"/></Edge>
<Edge g:id="2549"><directedNode orientation="-" x:href="#2546"/><directedNode orientation="+" x:href="#1585"/></Edge>
<Edge g:id="2552"><directedNode orientation="-" x:href="#1643"/><directedNode orientation="+" x:href="#2550"/></Edge>
<Edge g:id="2553"><directedNode orientation="-" x:href="#2550"/><directedNode orientation="+" x:href="#2551"/></Edge>
<Edge g:id="2554"><directedNode orientation="-" x:href="#2551"/><directedNode orientation="+" x:href="#1644"/></Edge>
<Edge g:id="2557"><directedNode orientation="-" x:href="#1601"/><directedNode orientation="+" x:href="#2555"/></Edge>
<Edge g:id="2558"><directedNode orientation="-" x:href="#2555"/><directedNode orientation="+" x:href="#2556"/></Edge>
<Edge g:id="2559"><directedNode orientation="-" x:href="#2556"/><directedNode orientation="+" x:href="#1602"/></Edge>
<Edge g:id="2562"><directedNode orientation="-" x:href="#1603"/><directedNode orientation="+" x:href="#2560"/></Edge>
<Edge g:id="2563"><directedNode orientation="-" x:href="#2560"/><directedNode orientation="+" x:href="#2561"/></Edge>
<Edge g:id="2564"><directedNode orientation="-" x:href="#2561"/><directedNode orientation="+" x:href="#1604"/></Edge>
<Edge g:id="2567"><directedNode orientation="-" x:href="#1629"/><directedNode orientation="+" x:href="#2565"/></Edge>
<Edge g:id="2568"><directedNode orientation="-" x:href="#2565"/><directedNode orientation="+" x:href="#2566"/></Edge>
<Edge g:id="2569"><directedNode orientation="-" x:href="#2566"/><directedNode orientation="+" x:href="#1630"/></Edge>
<Edge g:id="2572"><directedNode orientation="-" x:href="#1450"/><directedNode orientation="+" x:href="#2570"/></Edge>
<Edge g:id="2573"><directedNode orientation="-" x:href="#2570"/><directedNode orientation="+" x:href="#2571"/></Edge>
<Edge g:id="2574"><directedNode orientation="-" x:href="#2571"/><directedNode orientation="+" x:href="#1451"/></Edge>
<Edge g:id="2577"><directedNode orientation="-" x:href="#1452"/><directedNode orientation="+" x:href="#2575"/></Edge>
<Edge g:id="2578"><directedNode orientation="-" x:href="#2575"/><directedNode orientation="+" x:href="#2576"/></Edge>
<Edge g:id="2579"><directedNode orientation="-" x:href="#2576"/><directedNode orientation="+" x:href="#1453"/></Edge>
<Edge g:id="2582"><directedNode orientation="-" x:href="#1662"/><directedNode orientation="+" x:href="#2580"/></Edge>
<Edge g:id="2583"><directedNode orientation="-" x:href="#2580"/><directedNode orientation="+" x:href="#2581"/></Edge>
<Edge g:id="2584"><directedNode orientation="-" x:href="#2581"/><directedNode orientation="+" x:href="#1663"/></Edge>
<Edge g:id="2587"><directedNode orientation="-" x:href="#1639"/><directedNode orientation="+" x:href="#2585"/></Edge>
<Edge g:id="2588"><directedNode orientation="-" x:href="#2585"/><directedNode orientation="+" x:href="#2586"/></Edge>
<Edge g:id="2589"><directedNode orientation="-" x:href="#2586"/><directedNode orientation="+" x:href="#1640"/></Edge>
<Edge g:id="2592"><directedNode orientation="-" x:href="#1641"/><directedNode orientation="+" x:href="#2590"/></Edge>
<Edge g:id="2593"><directedNode orientation="-" x:href="#2590"/><directedNode orientation="+" x:href="#2591"/></Edge>
<Edge g:id="2594"><directedNode orientation="-" x:href="#2591"/><directedNode orientation="+" x:href="#1642"/></Edge>
<Edge g:id="2597"><directedNode orientation="-" x:href="#1627"/><directedNode orientation="+" x:href="#2595"/></Edge>
<Edge g:id="2598"><directedNode orientation="-" x:href="#2595"/><directedNode orientation="+" x:href="#2596"/></Edge>
<Edge g:id="2599"><directedNode orientation="-" x:href="#2596"/><directedNode orientation="+" x:href="#1628"/></Edge>
<Edge g:id="2602"><directedNode orientation="-" x:href="#1668"/><directedNode orientation="+" x:href="#2600"/></Edge>
<Edge g:id="2603"><directedNode orientation="-" x:href="#2600"/><directedNode orientation="+" x:href="#2601"/></Edge>
<Edge g:id="2604"><directedNode orientation="-" x:href="#2601"/><directedNode orientation="+" x:href="#1669"/></Edge>
<Edge g:id="2607"><directedNode orientation="-" x:href="#1654"/><directedNode orientation="+" x:href="#2605"/></Edge>
<Edge g:id="2608"><directedNode orientation="-" x:href="#2605"/><directedNode orientation="+" x:href="#2606"/></Edge>
<Edge g:id="2609"><directedNode orientation="-" x:href="#2606"/><directedNode orientation="+" x:href="#1655"/></Edge>
<Edge g:id="2612"><directedNode orientation="-" x:href="#1679"/><directedNode orientation="+" x:href="#2610"/></Edge>
<Edge g:id="2613"><directedNode orientation="-" x:href="#2610"/><directedNode orientation="+" x:href="#2611"/></Edge>
<Edge g:id="2614"><directedNode orientation="-" x:href="#2611"/><directedNode orientation="+" x:href="#1680"/></Edge>
<Edge g:id="2617"><directedNode orientation="-" x:href="#1681"/><directedNode orientation="+" x:href="#2615"/></Edge>
<Edge g:id="2618"><directedNode orientation="-" x:href="#2615"/><directedNode orientation="+" x:href="#2616"/></Edge>
<Edge g:id="2619"><directedNode orientation="-" x:href="#2616"/><directedNode orientation="+" x:href="#1682"/></Edge>
<Edge g:id="2622"><directedNode orientation="-" x:href="#1698"/><directedNode orientation="+" x:href="#2620"/></Edge>
<Edge g:id="2623"><directedNode orientation="-" x:href="#2620"/><directedNode orientation="+" x:href="#2621"/></Edge>
<Edge g:id="2624"><directedNode orientation="-" x:href="#2621"/><directedNode orientation="+" x:href="#1699"/></Edge>
<Edge g:id="2627"><directedNode orientation="-" x:href="#1691"/><directedNode orientation="+" x:href="#2625"/></Edge>
<Edge g:id="2628"><directedNode orientation="-" x:href="#2625"/><directedNode orientation="+" x:href="#2626"/></Edge>
<Edge g:id="2629"><directedNode orientation="-" x:href="#2626"/><directedNode orientation="+" x:href="#1692"/></Edge>
<Edge g:id="2632"><directedNode orientation="-" x:href="#1725"/><directedNode orientation="+" x:href="#2630"/></Edge>
<Edge g:id="2633"><directedNode orientation="-" x:href="#2630"/><directedNode orientation="+" x:href="#2631"/></Edge>
<Edge g:id="2634"><directedNode orientation="-" x:href="#2631"/><directedNode orientation="+" x:href="#1726"/></Edge>
<Edge g:id="2637"><directedNode orientation="-" x:href="#1727"/><directedNode orientation="+" x:href="#2635"/></Edge>
<Edge g:id="2638"><directedNode orientation="-" x:href="#2635"/><directedNode orientation="+" x:href="#2636"/></Edge>
<Edge g:id="2639"><directedNode orientation="-" x:href="#2636"/><directedNode orientation="+" x:href="#1728"/></Edge>
<Edge g:id="2642"><directedNode orientation="-" x:href="#1716"/><directedNode orientation="+" x:href="#2640"/></Edge>
<Edge g:id="2643"><directedNode orientation="-" x:href="#2640"/><directedNode orientation="+" x:href="#2641"/></Edge>
<Edge g:id="2644"><directedNode orientation="-" x:href="#2641"/><directedNode orientation="+" x:href="#1717"/></Edge>
<Edge g:id="2647"><directedNode orientation="-" x:href="#1714"/><directedNode orientation="+" x:href="#2645"/></Edge>
<Edge g:id="2648"><directedNode orientation="-" x:href="#2645"/><directedNode orientation="+" x:href="#2646"/></Edge>
<Edge g:id="2649"><directedNode orientation="-" x:href="#2646"/><directedNode orientation="+" x:href="#1715"/></Edge>
<Edge g:id="2652"><directedNode orientation="-" x:href="#1741"/><directedNode orientation="+" x:href="#2650"/></Edge>
<Edge g:id="2653"><directedNode orientation="-" x:href="#2650"/><directedNode orientation="+" x:href="#2651"/></Edge>
<Edge g:id="2654"><directedNode orientation="-" x:href="#2651"/><directedNode orientation="+" x:href="#1742"/></Edge>
<Edge g:id="2657"><directedNode orientation="-" x:href="#1549"/><directedNode orientation="+" x:href="#2655"/></Edge>
<Edge g:id="2658"><directedNode orientation="-" x:href="#2655"/><directedNode orientation="+" x:href="#2656"/></Edge>
<Edge g:id="2659"><directedNode orientation="-" x:href="#2656"/><directedNode orientation="+" x:href="#1550"/></Edge>
<Edge g:id="2662"><directedNode orientation="-" x:href="#1754"/><directedNode orientation="+" x:href="#2660"/></Edge>
<Edge g:id="2663"><directedNode orientation="-" x:href="#2660"/><directedNode orientation="+" x:href="#2661"/></Edge>
<Edge g:id="2664"><directedNode orientation="-" x:href="#2661"/><directedNode orientation="+" x:href="#1755"/></Edge>
<Edge g:id="2667"><directedNode orientation="-" x:href="#1737"/><directedNode orientation="+" x:href="#2665"/></Edge>
<Edge g:id="2668"><directedNode orientation="-" x:href="#2665"/><directedNode orientation="+" x:href="#2666"/></Edge>
<Edge g:id="2669"><directedNode orientation="-" x:href="#2666"/><directedNode orientation="+" x:href="#1738"/></Edge>
<Edge g:id="2672"><directedNode orientation="-" x:href="#1739"/><directedNode orientation="+" x:href="#2670"/></Edge>
<Edge g:id="2673"><directedNode orientation="-" x:href="#2670"/><directedNode orientation="+" x:href="#2671"/></Edge>
<Edge g:id="2674"><directedNode orientation="-" x:href="#2671"/><directedNode orientation="+" x:href="#1740"/></Edge>
<Edge g:id="2677"><directedNode orientation="-" x:href="#1768"/><directedNode orientation="+" x:href="#2675"/></Edge>
<Edge g:id="2678"><directedNode orientation="-" x:href="#2675"/><directedNode orientation="+" x:href="#2676"/></Edge>
<Edge g:id="2679"><directedNode orientation="-" x:href="#2676"/><directedNode orientation="+" x:href="#1769"/></Edge>
<Edge g:id="2682"><directedNode orientation="-" x:href="#1766"/><directedNode orientation="+" x:href="#2680"/></Edge>
<Edge g:id="2683"><directedNode orientation="-" x:href="#2680"/><directedNode orientation="+" x:href="#2681"/></Edge>
<Edge g:id="2684"><directedNode orientation="-" x:href="#2681"/><directedNode orientation="+" x:href="#1767"/></Edge>
<Edge g:id="2687"><directedNode orientation="-" x:href="#1752"/><directedNode orientation="+" x:href="#2685"/></Edge>
<Edge g:id="2688"><directedNode orientation="-" x:href="#2685"/><directedNode orientation="+" x:href="#2686"/></Edge>
<Edge g:id="2689"><directedNode orientation="-" x:href="#2686"/><directedNode orientation="+" x:href="#1753"/></Edge>
<Edge g:id="2692"><directedNode orientation="-" x:href="#1575"/><directedNode orientation="+" x:href="#2690"/></Edge>
<Edge g:id="2693"><directedNode orientation="-" x:href="#2690"/><directedNode orientation="+" x:href="#2691"/></Edge>
<Edge g:id="2694"><directedNode orientation="-" x:href="#2691"/><directedNode orientation="+" x:href="#1576"/></Edge>
<Edge g:id="2697"><directedNode orientation="-" x:href="#1588"/><directedNode orientation="+" x:href="#2695"/></Edge>
<Edge g:id="2698"><directedNode orientation="-" x:href="#2695"/><directedNode orientation="+" x:href="#2696"/></Edge>
<Edge g:id="2699"><directedNode orientation="-" x:href="#2696"/><directedNode orientation="+" x:href="#1589"/></Edge>
<Edge g:id="2702"><directedNode orientation="-" x:href="#1779"/><directedNode orientation="+" x:href="#2700"/></Edge>
<Edge g:id="2703"><directedNode orientation="-" x:href="#2700"/><directedNode orientation="+" x:href="#2701"/></Edge>
<Edge g:id="2704"><directedNode orientation="-" x:href="#2701"/><directedNode orientation="+" x:href="#1780"/></Edge>
<Edge g:id="2707"><directedNode orientation="-" x:href="#1764"/><directedNode orientation="+" x:href="#2705"/></Edge>
<Edge g:id="2708"><directedNode orientation="-" x:href="#2705"/><directedNode orientation="+" x:href="#2706"/></Edge>
<Edge g:id="2709"><directedNode orientation="-" x:href="#2706"/><directedNode orientation="+" x:href="#1765"/></Edge>
<Edge g:id="2712"><directedNode orientation="-" x:href="#1788"/><directedNode orientation="+" x:href="#2710"/></Edge>
<Edge g:id="2713"><directedNode orientation="-" x:href="#2710"/><directedNode orientation="+" x:href="#2711"/></Edge>
<Edge g:id="2714"><directedNode orientation="-" x:href="#2711"/><directedNode orientation="+" x:href="#1789"/></Edge>
<Edge g:id="2717"><directedNode orientation="-" x:href="#1821"/><directedNode orientation="+" x:href="#2715"/></Edge>
<Edge g:id="2718"><directedNode orientation="-" x:href="#2715"/><directedNode orientation="+" x:href="#2716"/></Edge>
<Edge g:id="2719"><directedNode orientation="-" x:href="#2716"/><directedNode orientation="+" x:href="#1822"/></Edge>
<Edge g:id="2722"><directedNode orientation="-" x:href="#1805"/><directedNode orientation="+" x:href="#2720"/></Edge>
<Edge g:id="2723"><directedNode orientation="-" x:href="#2720"/><directedNode orientation="+" x:href="#2721"/></Edge>
<Edge g:id="2724"><directedNode orientation="-" x:href="#2721"/><directedNode orientation="+" x:href="#1806"/></Edge>
<Edge g:id="2727"><directedNode orientation="-" x:href="#1620"/><directedNode orientation="+" x:href="#2725"/></Edge>
<Edge g:id="2728"><directedNode orientation="-" x:href="#2725"/><directedNode orientation="+" x:href="#2726"/></Edge>
<Edge g:id="2729"><directedNode orientation="-" x:href="#2726"/><directedNode orientation="+" x:href="#1621"/></Edge>
<Edge g:id="2732"><directedNode orientation="-" x:href="#1607"/><directedNode orientation="+" x:href="#2730"/></Edge>
<Edge g:id="2733"><directedNode orientation="-" x:href="#2730"/><directedNode orientation="+" x:href="#2731"/></Edge>
<Edge g:id="2734"><directedNode orientation="-" x:href="#2731"/><directedNode orientation="+" x:href="#1608"/></Edge>
<Edge g:id="2737"><directedNode orientation="-" x:href="#1823"/><directedNode orientation="+" x:href="#2735"/></Edge>
<Edge g:id="2738"><directedNode orientation="-" x:href="#2735"/><directedNode orientation="+" x:href="#2736"/></Edge>
<Edge g:id="2739"><directedNode orientation="-" x:href="#2736"/><directedNode orientation="+" x:href="#1824"/></Edge>
<Edge g:id="2742"><directedNode orientation="-" x:href="#1817"/><directedNode orientation="+" x:href="#2740"/></Edge>
<Edge g:id="2743"><directedNode orientation="-" x:href="#2740"/><directedNode orientation="+" x:href="#2741"/></Edge>
<Edge g:id="2744"><directedNode orientation="-" x:href="#2741"/><directedNode orientation="+" x:href="#1818"/></Edge>
<Edge g:id="2747"><directedNode orientation="-" x:href="#1819"/><directedNode orientation="+" x:href="#2745"/></Edge>
<Edge g:id="2748"><directedNode orientation="-" x:href="#2745"/><directedNode orientation="+" x:href="#2746"/></Edge>
<Edge g:id="2749"><directedNode orientation="-" x:href="#2746"/><directedNode orientation="+" x:href="#1820"/></Edge>
<Edge g:id="2752"><directedNode orientation="-" x:href="#1836"/><directedNode orientation="+" x:href="#2750"/></Edge>
<Edge g:id="2753"><directedNode orientation="-" x:href="#2750"/><directedNode orientation="+" x:href="#2751"/></Edge>
<Edge g:id="2754"><directedNode orientation="-" x:href="#2751"/><directedNode orientation="+" x:href="#1837"/></Edge>
<Edge g:id="2757"><directedNode orientation="-" x:href="#1850"/><directedNode orientation="+" x:href="#2755"/></Edge>
<Edge g:id="2758"><directedNode orientation="-" x:href="#2755"/><directedNode orientation="+" x:href="#2756"/></Edge>
<Edge g:id="2759"><directedNode orientation="-" x:href="#2756"/><directedNode orientation="+" x:href="#1851"/></Edge>
<Edge g:id="2762"><directedNode orientation="-" x:href="#1801"/><directedNode orientation="+" x:href="#2760"/></Edge>
<Edge g:id="2763"><directedNode orientation="-" x:href="#2760"/><directedNode orientation="+" x:href="#2761"/></Edge>
<Edge g:id="2764"><directedNode orientation="-" x:href="#2761"/><directedNode orientation="+" x:href="#1802"/></Edge>
<Edge g:id="2767"><directedNode orientation="-" x:href="#1803"/><directedNode orientation="+" x:href="#2765"/></Edge>
<Edge g:id="2768"><directedNode orientation="-" x:href="#2765"/><directedNode orientation="+" x:href="#2766"/></Edge>
<Edge g:id="2769"><directedNode orientation="-" x:href="#2766"/><directedNode orientation="+" x:href="#1804"/></Edge>
<Edge g:id="2772"><directedNode orientation="-" x:href="#1848"/><directedNode orientation="+" x:href="#2770"/></Edge>
<Edge g:id="2773"><directedNode orientation="-" x:href="#2770"/><directedNode orientation="+" x:href="#2771"/></Edge>
<Edge g:id="2774"><directedNode orientation="-" x:href="#2771"/><directedNode orientation="+" x:href="#1849"/></Edge>
<Edge g:id="2777"><directedNode orientation="-" x:href="#1881"/><directedNode orientation="+" x:href="#2775"/></Edge>
<Edge g:id="2778"><directedNode orientation="-" x:href="#2775"/><directedNode orientation="+" x:href="#2776"/></Edge>
<Edge g:id="2779"><directedNode orientation="-" x:href="#2776"/><directedNode orientation="+" x:href="#1882"/></Edge>
<Edge g:id="2782"><directedNode orientation="-" x:href="#1869"/><directedNode orientation="+" x:href="#2780"/></Edge>
<Edge g:id="2783"><directedNode orientation="-" x:href="#2780"/><directedNode orientation="+" x:href="#2781"/></Edge>
<Edge g:id="2784"><directedNode orientation="-" x:href="#2781"/><directedNode orientation="+" x:href="#1870"/></Edge>
<Edge g:id="2787"><directedNode orientation="-" x:href="#1670"/><directedNode orientation="+" x:href="#2785"/></Edge>
<Edge g:id="2788"><directedNode orientation="-" x:href="#2785"/><directedNode orientation="+" x:href="#2786"/></Edge>
<Edge g:id="2789"><directedNode orientation="-" x:href="#2786"/><directedNode orientation="+" x:href="#1671"/></Edge>
<Edge g:id="2792"><directedNode orientation="-" x:href="#1867"/><directedNode orientation="+" x:href="#2790"/></Edge>
<Edge g:id="2793"><directedNode orientation="-" x:href="#2790"/><directedNode orientation="+" x:href="#2791"/></Edge>
<Edge g:id="2794"><directedNode orientation="-" x:href="#2791"/><directedNode orientation="+" x:href="#1868"/></Edge>
<Edge g:id="2797"><directedNode orientation="-" x:href="#1889"/><directedNode orientation="+" x:href="#2795"/></Edge>
<Edge g:id="2798"><directedNode orientation="-" x:href="#2795"/><directedNode orientation="+" x:href="#2796"/></Edge>
<Edge g:id="2799"><directedNode orientation="-" x:href="#2796"/><directedNode orientation="+" x:href="#1890"/></Edge>
<Edge g:id="2802"><directedNode orientation="-" x:href="#1891"/><directedNode orientation="+" x:href="#2800"/></Edge>
<Edge g:id="2803"><directedNode orientation="-" x:href="#2800"/><directedNode orientation="+" x:href="#2801"/></Edge>
<Edge g:id="2804"><directedNode orientation="-" x:href="#2801"/><directedNode orientation="+" x:href="#1892"/></Edge>
<Edge g:id="2807"><directedNode orientation="-" x:href="#1879"/><directedNode orientation="+" x:href="#2805"/></Edge>
<Edge g:id="2808"><directedNode orientation="-" x:href="#2805"/><directedNode orientation="+" x:href="#2806"/></Edge>
<Edge g:id="2809"><directedNode orientation="-" x:href="#2806"/><directedNode orientation="+" x:href="#1880"/></Edge>
<Edge g:id="2812"><directedNode orientation="-" x:href="#1700"/><directedNode orientation="+" x:href="#2810"/></Edge>
<Edge g:id="2813"><directedNode orientation="-" x:href="#2810"/><directedNode orientation="+" x:href="#2811"/></Edge>
<Edge g:id="2814"><directedNode orientation="-" x:href="#2811"/><directedNode orientation="+" x:href="#1701"/></Edge>
<Edge g:id="2817"><directedNode orientation="-" x:href="#1904"/><directedNode orientation="+" x:href="#2815"/></Edge>
<Edge g:id="2818"><directedNode orientation="-" x:href="#2815"/><directedNode orientation="+" x:href="#2816"/></Edge>
<Edge g:id="2819"><directedNode orientation="-" x:href="#2816"/><directedNode orientation="+" x:href="#1905"/></Edge>
<Edge g:id="2822"><directedNode orientation="-" x:href="#1702"/><directedNode orientation="+" x:href="#2820"/></Edge>
<Edge g:id="2823"><directedNode orientation="-" x:href="#2820"/><directedNode orientation="+" x:href="#2821"/></Edge>
<Edge g:id="2824"><directedNode orientation="-" x:href="#2821"/><directedNode orientation="+" x:href="#1703"/></Edge>
<Edge g:id="2827"><directedNode orientation="-" x:href="#1927"/><directedNode orientation="+" x:href="#2825"/></Edge>
<Edge g:id="2828"><directedNode orientation="-" x:href="#2825"/><directedNode orientation="+" x:href="#2826"/></Edge>
<Edge g:id="2829"><directedNode orientation="-" x:href="#2826"/><directedNode orientation="+" x:href="#1928"/></Edge>
<Edge g:id="2832"><directedNode orientation="-" x:href="#1912"/><directedNode orientation="+" x:href="#2830"/></Edge>
<Edge g:id="2833"><directedNode orientation="-" x:href="#2830"/><directedNode orientation="+" x:href="#2831"/></Edge>
<Edge g:id="2834"><directedNode orientation="-" x:href="#2831"/><directedNode orientation="+" x:href="#1913"/></Edge>
<Edge g:id="2837"><directedNode orientation="-" x:href="#1939"/><directedNode orientation="+" x:href="#2835"/></Edge>
<Edge g:id="2838"><directedNode orientation="-" x:href="#2835"/><directedNode orientation="+" x:href="#2836"/></Edge>
<Edge g:id="2839"><directedNode orientation="-" x:href="#2836"/><directedNode orientation="+" x:href="#1940"/></Edge>
<Edge g:id="2842"><directedNode orientation="-" x:href="#1946"/><directedNode orientation="+" x:href="#2840"/></Edge>
<Edge g:id="2843"><directedNode orientation="-" x:href="#2840"/><directedNode orientation="+" x:href="#2841"/></Edge>
<Edge g:id="2844"><directedNode orientation="-" x:href="#2841"/><directedNode orientation="+" x:href="#1947"/></Edge>
<Edge g:id="2847"><directedNode orientation="-" x:href="#1985"/><directedNode orientation="+" x:href="#2845"/></Edge>
<Edge g:id="2848"><directedNode orientation="-" x:href="#2845"/><directedNode orientation="+" x:href="#2846"/></Edge>
<Edge g:id="2849"><directedNode orientation="-" x:href="#2846"/><directedNode orientation="+" x:href="#1986"/></Edge>
<Edge g:id="2852"><directedNode orientation="-" x:href="#1925"/><directedNode orientation="+" x:href="#2850"/></Edge>
<Edge g:id="2853"><directedNode orientation="-" x:href="#2850"/><directedNode orientation="+" x:href="#2851"/></Edge>
<Edge g:id="2854"><directedNode orientation="-" x:href="#2851"/><directedNode orientation="+" x:href="#1926"/></Edge>
<Edge g:id="2857"><directedNode orientation="-" x:href="#1967"/><directedNode orientation="+" x:href="#2855"/></Edge>
<Edge g:id="2858"><directedNode orientation="-" x:href="#2855"/><directedNode orientation="+" x:href="#2856"/></Edge>
<Edge g:id="2859"><directedNode orientation="-" x:href="#2856"/><directedNode orientation="+" x:href="#1968"/></Edge>
<Edge g:id="2862"><directedNode orientation="-" x:href="#1969"/><directedNode orientation="+" x:href="#2860"/></Edge>
<Edge g:id="2863"><directedNode orientation="-" x:href="#2860"/><directedNode orientation="+" x:href="#2861"/></Edge>
<Edge g:id="2864"><directedNode orientation="-" x:href="#2861"/><directedNode orientation="+" x:href="#1970"/></Edge>
<Edge g:id="2867"><directedNode orientation="-" x:href="#1923"/><directedNode orientation="+" x:href="#2865"/></Edge>
<Edge g:id="2868"><directedNode orientation="-" x:href="#2865"/><directedNode orientation="+" x:href="#2866"/></Edge>
<Edge g:id="2869"><directedNode orientation="-" x:href="#2866"/><directedNode orientation="+" x:href="#1924"/></Edge>
<Edge g:id="2872"><directedNode orientation="-" x:href="#1983"/><directedNode orientation="+" x:href="#2870"/></Edge>
<Edge g:id="2873"><directedNode orientation="-" x:href="#2870"/><directedNode orientation="+" x:href="#2871"/></Edge>
<Edge g:id="2874"><directedNode orientation="-" x:href="#2871"/><directedNode orientation="+" x:href="#1984"/></Edge>
<Edge g:id="2877"><directedNode orientation="-" x:href="#1965"/><directedNode orientation="+" x:href="#2875"/></Edge>
<Edge g:id="2878"><directedNode orientation="-" x:href="#2875"/><directedNode orientation="+" x:href="#2876"/></Edge>
<Edge g:id="2879"><directedNode orientation="-" x:href="#2876"/><directedNode orientation="+" x:href="#1966"/></Edge>
<Edge g:id="2882"><directedNode orientation="-" x:href="#1790"/><directedNode orientation="+" x:href="#2880"/></Edge>
<Edge g:id="2883"><directedNode orientation="-" x:href="#2880"/><directedNode orientation="+" x:href="#2881"/></Edge>
<Edge g:id="2884"><directedNode orientation="-" x:href="#2881"/><directedNode orientation="+" x:href="#1791"/></Edge>
<Edge g:id="2887"><directedNode orientation="-" x:href="#1981"/><directedNode orientation="+" x:href="#2885"/></Edge>
<Edge g:id="2888"><directedNode orientation="-" x:href="#2885"/><directedNode orientation="+" x:href="#2886"/></Edge>
<Edge g:id="2889"><directedNode orientation="-" x:href="#2886"/><directedNode orientation="+" x:href="#1982"/></Edge>
<Edge g:id="2892"><directedNode orientation="-" x:href="#1854"/><directedNode orientation="+" x:href="#2890"/></Edge>
<Edge g:id="2893"><directedNode orientation="-" x:href="#2890"/><directedNode orientation="+" x:href="#2891"/></Edge>
<Edge g:id="2894"><directedNode orientation="-" x:href="#2891"/><directedNode orientation="+" x:href="#1855"/></Edge>
<Edge g:id="2897"><directedNode orientation="-" x:href="#1852"/><directedNode orientation="+" x:href="#2895"/></Edge>
<Edge g:id="2898"><directedNode orientation="-" x:href="#2895"/><directedNode orientation="+" x:href="#2896"/></Edge>
<Edge g:id="2899"><directedNode orientation="-" x:href="#2896"/><directedNode orientation="+" x:href="#1853"/></Edge>
<Edge g:id="2902"><directedNode orientation="-" x:href="#2003"/><directedNode orientation="+" x:href="#2900"/></Edge>
<Edge g:id="2903"><directedNode orientation="-" x:href="#2900"/><directedNode orientation="+" x:href="#2901"/></Edge>
<Edge g:id="2904"><directedNode orientation="-" x:href="#2901"/><directedNode orientation="+" x:href="#2004"/></Edge>
<Edge g:id="2907"><directedNode orientation="-" x:href="#1838"/><directedNode orientation="+" x:href="#2905"/></Edge>
<Edge g:id="2908"><directedNode orientation="-" x:href="#2905"/><directedNode orientation="+" x:href="#2906"/></Edge>
<Edge g:id="2909"><directedNode orientation="-" x:href="#2906"/><directedNode orientation="+" x:href="#1839"/></Edge>
<Edge g:id="2912"><directedNode orientation="-" x:href="#2001"/><directedNode orientation="+" x:href="#2910"/></Edge>
<Edge g:id="2913"><directedNode orientation="-" x:href="#2910"/><directedNode orientation="+" x:href="#2911"/></Edge>
<Edge g:id="2914"><directedNode orientation="-" x:href="#2911"/><directedNode orientation="+" x:href="#2002"/></Edge>
<Edge g:id="2917"><directedNode orientation="-" x:href="#1893"/><directedNode orientation="+" x:href="#2915"/></Edge>
<Edge g:id="2918"><directedNode orientation="-" x:href="#2915"/><directedNode orientation="+" x:href="#2916"/></Edge>
<Edge g:id="2919"><directedNode orientation="-" x:href="#2916"/><directedNode orientation="+" x:href="#1894"/></Edge>
<Edge g:id="2922"><directedNode orientation="-" x:href="#1914"/><directedNode orientation="+" x:href="#2920"/></Edge>
<Edge g:id="2923"><directedNode orientation="-" x:href="#2920"/><directedNode orientation="+" x:href="#2921"/></Edge>
<Edge g:id="2924"><directedNode orientation="-" x:href="#2921"/><directedNode orientation="+" x:href="#1915"/></Edge>
<Edge g:id="2927"><directedNode orientation="-" x:href="#2014"/><directedNode orientation="+" x:href="#2925"/></Edge>
<Edge g:id="2928"><directedNode orientation="-" x:href="#2925"/><directedNode orientation="+" x:href="#2926"/></Edge>
<Edge g:id="2929"><directedNode orientation="-" x:href="#2926"/><directedNode orientation="+" x:href="#2015"/></Edge>
<Edge g:id="2932"><directedNode orientation="-" x:href="#1948"/><directedNode orientation="+" x:href="#2930"/></Edge>
<Edge g:id="2933"><directedNode orientation="-" x:href="#2930"/><directedNode orientation="+" x:href="#2931"/></Edge>
<Edge g:id="2934"><directedNode orientation="-" x:href="#2931"/><directedNode orientation="+" x:href="#1949"/></Edge>
<Edge g:id="2937"><directedNode orientation="-" x:href="#1958"/><directedNode orientation="+" x:href="#2935"/></Edge>
<Edge g:id="2938"><directedNode orientation="-" x:href="#2935"/><directedNode orientation="+" x:href="#2936"/></Edge>
<Edge g:id="2939"><directedNode orientation="-" x:href="#2936"/><directedNode orientation="+" x:href="#1959"/></Edge>
<Edge g:id="2942"><directedNode orientation="-" x:href="#2032"/><directedNode orientation="+" x:href="#2940"/></Edge>
<Edge g:id="2943"><directedNode orientation="-" x:href="#2940"/><directedNode orientation="+" x:href="#2941"/></Edge>
<Edge g:id="2944"><directedNode orientation="-" x:href="#2941"/><directedNode orientation="+" x:href="#2033"/></Edge>
<Edge g:id="2947"><directedNode orientation="-" x:href="#2023"/><directedNode orientation="+" x:href="#2945"/></Edge>
<Edge g:id="2948"><directedNode orientation="-" x:href="#2945"/><directedNode orientation="+" x:href="#2946"/></Edge>
<Edge g:id="2949"><directedNode orientation="-" x:href="#2946"/><directedNode orientation="+" x:href="#2024"/></Edge>
<Edge g:id="2954"><directedNode orientation="-" x:href="#2040"/><directedNode orientation="+" x:href="#2950"/></Edge>
<Edge g:id="2955"><directedNode orientation="-" x:href="#2950"/><directedNode orientation="+" x:href="#2951"/></Edge>
<Edge g:id="2956"><directedNode orientation="-" x:href="#2951"/><directedNode orientation="+" x:href="#2952"/></Edge>
<Edge g:id="2957"><directedNode orientation="-" x:href="#2952"/><directedNode orientation="+" x:href="#2953"/></Edge>
<Edge g:id="2958"><directedNode orientation="-" x:href="#2953"/><directedNode orientation="+" x:href="#2041"/></Edge>
<Edge g:id="2963"><directedNode orientation="-" x:href="#2045"/><directedNode orientation="+" x:href="#2959"/></Edge>
<Edge g:id="2964"><directedNode orientation="-" x:href="#2959"/><directedNode orientation="+" x:href="#2960"/></Edge>
<Edge g:id="2965"><directedNode orientation="-" x:href="#2960"/><directedNode orientation="+" x:href="#2961"/></Edge>
<Edge g:id="2966"><directedNode orientation="-" x:href="#2961"/><directedNode orientation="+" x:href="#2962"/></Edge>
<Edge g:id="2967"><directedNode orientation="-" x:href="#2962"/><directedNode orientation="+" x:href="#2046"/></Edge>
<Edge g:id="2972"><directedNode orientation="-" x:href="#2050"/><directedNode orientation="+" x:href="#2968"/></Edge>
<Edge g:id="2973"><directedNode orientation="-" x:href="#2968"/><directedNode orientation="+" x:href="#2969"/></Edge>
<Edge g:id="2974"><directedNode orientation="-" x:href="#2969"/><directedNode orientation="+" x:href="#2970"/></Edge>
<Edge g:id="2975"><directedNode orientation="-" x:href="#2970"/><directedNode orientation="+" x:href="#2971"/></Edge>
<Edge g:id="2976"><directedNode orientation="-" x:href="#2971"/><directedNode orientation="+" x:href="#2051"/></Edge>
<Edge g:id="2981"><directedNode orientation="-" x:href="#2055"/><directedNode orientation="+" x:href="#2977"/></Edge>
<Edge g:id="2982"><directedNode orientation="-" x:href="#2977"/><directedNode orientation="+" x:href="#2978"/></Edge>
<Edge g:id="2983"><directedNode orientation="-" x:href="#2978"/><directedNode orientation="+" x:href="#2979"/></Edge>
<Edge g:id="2984"><directedNode orientation="-" x:href="#2979"/><directedNode orientation="+" x:href="#2980"/></Edge>
<Edge g:id="2985"><directedNode orientation="-" x:href="#2980"/><directedNode orientation="+" x:href="#2056"/></Edge>
<Edge g:id="2990"><directedNode orientation="-" x:href="#2060"/><directedNode orientation="+" x:href="#2986"/></Edge>
<Edge g:id="2991"><directedNode orientation="-" x:href="#2986"/><directedNode orientation="+" x:href="#2987"/></Edge>
<Edge g:id="2992"><directedNode orientation="-" x:href="#2987"/><directedNode orientation="+" x:href="#2988"/></Edge>
<Edge g:id="2993"><directedNode orientation="-" x:href="#2988"/><directedNode orientation="+" x:href="#2989"/></Edge>
<Edge g:id="2994"><directedNode orientation="-" x:href="#2989"/><directedNode orientation="+" x:href="#2061"/></Edge>
<Edge g:id="2999"><directedNode orientation="-" x:href="#2065"/><directedNode orientation="+" x:href="#2995"/></Edge>
<Edge g:id="3000"><directedNode orientation="-" x:href="#2995"/><directedNode orientation="+" x:href="#2996"/></Edge>
<Edge g:id="3001"><directedNode orientation="-" x:href="#2996"/><directedNode orientation="+" x:href="#2997"/></Edge>
<Edge g:id="3002"><directedNode orientation="-" x:href="#2997"/><directedNode orientation="+" x:href="#2998"/></Edge>
<Edge g:id="3003"><directedNode orientation="-" x:href="#2998"/><directedNode orientation="+" x:href="#2066"/></Edge>
<Edge g:id="3008"><directedNode orientation="-" x:href="#2070"/><directedNode orientation="+" x:href="#3004"/></Edge>
<Edge g:id="3009"><directedNode orientation="-" x:href="#3004"/><directedNode orientation="+" x:href="#3005"/></Edge>
<Edge g:id="3010"><directedNode orientation="-" x:href="#3005"/><directedNode orientation="+" x:href="#3006"/></Edge>
<Edge g:id="3011"><directedNode orientation="-" x:href="#3006"/><directedNode orientation="+" x:href="#3007"/></Edge>
<Edge g:id="3012"><directedNode orientation="-" x:href="#3007"/><directedNode orientation="+" x:href="#2071"/></Edge>
<Edge g:id="3017"><directedNode orientation="-" x:href="#2075"/><directedNode orientation="+" x:href="#3013"/></Edge>
<Edge g:id="3018"><directedNode orientation="-" x:href="#3013"/><directedNode orientation="+" x:href="#3014"/></Edge>
<Edge g:id="3019"><directedNode orientation="-" x:href="#3014"/><directedNode orientation="+" x:href="#3015"/></Edge>
<Edge g:id="3020"><directedNode orientation="-" x:href="#3015"/><directedNode orientation="+" x:href="#3016"/></Edge>
<Edge g:id="3021"><directedNode orientation="-" x:href="#3016"/><directedNode orientation="+" x:href="#2076"/></Edge>
<Edge g:id="3026"><directedNode orientation="-" x:href="#2080"/><directedNode orientation="+" x:href="#3022"/></Edge>
<Edge g:id="3027"><directedNode orientation="-" x:href="#3022"/><directedNode orientation="+" x:href="#3023"/></Edge>
<Edge g:id="3028"><directedNode orientation="-" x:href="#3023"/><directedNode orientation="+" x:href="#3024"/></Edge>
<Edge g:id="3029"><directedNode orientation="-" x:href="#3024"/><directedNode orientation="+" x:href="#3025"/></Edge>
<Edge g:id="3030"><directedNode orientation="-" x:href="#3025"/><directedNode orientation="+" x:href="#2081"/></Edge>
<Edge g:id="3035"><directedNode orientation="-" x:href="#2085"/><directedNode orientation="+" x:href="#3031"/></Edge>
<Edge g:id="3036"><directedNode orientation="-" x:href="#3031"/><directedNode orientation="+" x:href="#3032"/></Edge>
<Edge g:id="3037"><directedNode orientation="-" x:href="#3032"/><directedNode orientation="+" x:href="#3033"/></Edge>
<Edge g:id="3038"><directedNode orientation="-" x:href="#3033"/><directedNode orientation="+" x:href="#3034"/></Edge>
<Edge g:id="3039"><directedNode orientation="-" x:href="#3034"/><directedNode orientation="+" x:href="#2086"/></Edge>
<Edge g:id="3044"><directedNode orientation="-" x:href="#2090"/><directedNode orientation="+" x:href="#3040"/></Edge>
<Edge g:id="3045"><directedNode orientation="-" x:href="#3040"/><directedNode orientation="+" x:href="#3041"/></Edge>
<Edge g:id="3046"><directedNode orientation="-" x:href="#3041"/><directedNode orientation="+" x:href="#3042"/></Edge>
<Edge g:id="3047"><directedNode orientation="-" x:href="#3042"/><directedNode orientation="+" x:href="#3043"/></Edge>
<Edge g:id="3048"><directedNode orientation="-" x:href="#3043"/><directedNode orientation="+" x:href="#2091"/></Edge>
<Edge g:id="3053"><directedNode orientation="-" x:href="#2095"/><directedNode orientation="+" x:href="#3049"/></Edge>
<Edge g:id="3054"><directedNode orientation="-" x:href="#3049"/><directedNode orientation="+" x:href="#3050"/></Edge>
<Edge g:id="3055"><directedNode orientation="-" x:href="#3050"/><directedNode orientation="+" x:href="#3051"/></Edge>
<Edge g:id="3056"><directedNode orientation="-" x:href="#3051"/><directedNode orientation="+" x:href="#3052"/></Edge>
<Edge g:id="3057"><directedNode orientation="-" x:href="#3052"/><directedNode orientation="+" x:href="#2096"/></Edge>
<Edge g:id="3062"><directedNode orientation="-" x:href="#2100"/><directedNode orientation="+" x:href="#3058"/></Edge>
<Edge g:id="3063"><directedNode orientation="-" x:href="#3058"/><directedNode orientation="+" x:href="#3059"/></Edge>
<Edge g:id="3064"><directedNode orientation="-" x:href="#3059"/><directedNode orientation="+" x:href="#3060"/></Edge>
<Edge g:id="3065"><directedNode orientation="-" x:href="#3060"/><directedNode orientation="+" x:href="#3061"/></Edge>
<Edge g:id="3066"><directedNode orientation="-" x:href="#3061"/><directedNode orientation="+" x:href="#2101"/></Edge>
<Edge g:id="3071"><directedNode orientation="-" x:href="#2105"/><directedNode orientation="+" x:href="#3067"/></Edge>
<Edge g:id="3072"><directedNode orientation="-" x:href="#3067"/><directedNode orientation="+" x:href="#3068"/></Edge>
<Edge g:id="3073"><directedNode orientation="-" x:href="#3068"/><directedNode orientation="+" x:href="#3069"/></Edge>
<Edge g:id="3074"><directedNode orientation="-" x:href="#3069"/><directedNode orientation="+" x:href="#3070"/></Edge>
<Edge g:id="3075"><directedNode orientation="-" x:href="#3070"/><directedNode orientation="+" x:href="#2106"/></Edge>
<Edge g:id="3082"><directedNode orientation="-" x:href="#2110"/><directedNode orientation="+" x:href="#3076"/></Edge>
<Edge g:id="3083"><directedNode orientation="-" x:href="#3076"/><directedNode orientation="+" x:href="#3077"/></Edge>
<Edge g:id="3084"><directedNode orientation="-" x:href="#3077"/><directedNode orientation="+" x:href="#3078"/></Edge>
<Edge g:id="3085"><directedNode orientation="-" x:href="#3078"/><directedNode orientation="+" x:href="#3079"/></Edge>
<Edge g:id="3086"><directedNode orientation="-" x:href="#3079"/><directedNode orientation="+" x:href="#3080"/></Edge>
<Edge g:id="3087"><directedNode orientation="-" x:href="#3080"/><directedNode orientation="+" x:href="#3081"/></Edge>
<Edge g:id="3088"><directedNode orientation="-" x:href="#3081"/><directedNode orientation="+" x:href="#2111"/></Edge>
<Edge g:id="3093"><directedNode orientation="-" x:href="#2115"/><directedNode orientation="+" x:href="#3089"/></Edge>
<Edge g:id="3094"><directedNode orientation="-" x:href="#3089"/><directedNode orientation="+" x:href="#3090"/></Edge>
<Edge g:id="3095"><directedNode orientation="-" x:href="#3090"/><directedNode orientation="+" x:href="#3091"/></Edge>
<Edge g:id="3096"><directedNode orientation="-" x:href="#3091"/><directedNode orientation="+" x:href="#3092"/></Edge>
<Edge g:id="3097"><directedNode orientation="-" x:href="#3092"/><directedNode orientation="+" x:href="#2116"/></Edge>
<Edge g:id="3102"><directedNode orientation="-" x:href="#2120"/><directedNode orientation="+" x:href="#3098"/></Edge>
<Edge g:id="3103"><directedNode orientation="-" x:href="#3098"/><directedNode orientation="+" x:href="#3099"/></Edge>
<Edge g:id="3104"><directedNode orientation="-" x:href="#3099"/><directedNode orientation="+" x:href="#3100"/></Edge>
<Edge g:id="3105"><directedNode orientation="-" x:href="#3100"/><directedNode orientation="+" x:href="#3101"/></Edge>
<Edge g:id="3106"><directedNode orientation="-" x:href="#3101"/><directedNode orientation="+" x:href="#2121"/></Edge>
<Edge g:id="3111"><directedNode orientation="-" x:href="#2125"/><directedNode orientation="+" x:href="#3107"/></Edge>
<Edge g:id="3112"><directedNode orientation="-" x:href="#3107"/><directedNode orientation="+" x:href="#3108"/></Edge>
<Edge g:id="3113"><directedNode orientation="-" x:href="#3108"/><directedNode orientation="+" x:href="#3109"/></Edge>
<Edge g:id="3114"><directedNode orientation="-" x:href="#3109"/><directedNode orientation="+" x:href="#3110"/></Edge>
<Edge g:id="3115"><directedNode orientation="-" x:href="#3110"/><directedNode orientation="+" x:href="#2126"/></Edge>
<Edge g:id="3120"><directedNode orientation="-" x:href="#2130"/><directedNode orientation="+" x:href="#3116"/></Edge>
<Edge g:id="3121"><directedNode orientation="-" x:href="#3116"/><directedNode orientation="+" x:href="#3117"/></Edge>
<Edge g:id="3122"><directedNode orientation="-" x:href="#3117"/><directedNode orientation="+" x:href="#3118"/></Edge>
<Edge g:id="3123"><directedNode orientation="-" x:href="#3118"/><directedNode orientation="+" x:href="#3119"/></Edge>
<Edge g:id="3124"><directedNode orientation="-" x:href="#3119"/><directedNode orientation="+" x:href="#2131"/></Edge>
<Edge g:id="3131"><directedNode orientation="-" x:href="#2135"/><directedNode orientation="+" x:href="#3125"/></Edge>
<Edge g:id="3132"><directedNode orientation="-" x:href="#3125"/><directedNode orientation="+" x:href="#3126"/></Edge>
<Edge g:id="3133"><directedNode orientation="-" x:href="#3126"/><directedNode orientation="+" x:href="#3127"/></Edge>
<Edge g:id="3134"><directedNode orientation="-" x:href="#3127"/><directedNode orientation="+" x:href="#3128"/></Edge>
<Edge g:id="3135"><directedNode orientation="-" x:href="#3128"/><directedNode orientation="+" x:href="#3129"/></Edge>
<Edge g:id="3136"><directedNode orientation="-" x:href="#3129"/><directedNode orientation="+" x:href="#3130"/></Edge>
<Edge g:id="3137"><directedNode orientation="-" x:href="#3130"/><directedNode orientation="+" x:href="#2136"/></Edge>
<Edge g:id="3142"><directedNode orientation="-" x:href="#2140"/><directedNode orientation="+" x:href="#3138"/></Edge>
<Edge g:id="3143"><directedNode orientation="-" x:href="#3138"/><directedNode orientation="+" x:href="#3139"/></Edge>
<Edge g:id="3144"><directedNode orientation="-" x:href="#3139"/><directedNode orientation="+" x:href="#3140"/></Edge>
<Edge g:id="3145"><directedNode orientation="-" x:href="#3140"/><directedNode orientation="+" x:href="#3141"/></Edge>
<Edge g:id="3146"><directedNode orientation="-" x:href="#3141"/><directedNode orientation="+" x:href="#2141"/></Edge>
<Edge g:id="3151"><directedNode orientation="-" x:href="#2145"/><directedNode orientation="+" x:href="#3147"/></Edge>
<Edge g:id="3152"><directedNode orientation="-" x:href="#3147"/><directedNode orientation="+" x:href="#3148"/></Edge>
<Edge g:id="3153"><directedNode orientation="-" x:href="#3148"/><directedNode orientation="+" x:href="#3149"/></Edge>
<Edge g:id="3154"><directedNode orientation="-" x:href="#3149"/><directedNode orientation="+" x:href="#3150"/></Edge>
<Edge g:id="3155"><directedNode orientation="-" x:href="#3150"/><directedNode orientation="+" x:href="#2146"/></Edge>
<Edge g:id="3160"><directedNode orientation="-" x:href="#2150"/><directedNode orientation="+" x:href="#3156"/></Edge>
<Edge g:id="3161"><directedNode orientation="-" x:href="#3156"/><directedNode orientation="+" x:href="#3157"/></Edge>
<Edge g:id="3162"><directedNode orientation="-" x:href="#3157"/><directedNode orientation="+" x:href="#3158"/></Edge>
<Edge g:id="3163"><directedNode orientation="-" x:href="#3158"/><directedNode orientation="+" x:href="#3159"/></Edge>
<Edge g:id="3164"><directedNode orientation="-" x:href="#3159"/><directedNode orientation="+" x:href="#2151"/></Edge>
<Edge g:id="3169"><directedNode orientation="-" x:href="#2155"/><directedNode orientation="+" x:href="#3165"/></Edge>
<Edge g:id="3170"><directedNode orientation="-" x:href="#3165"/><directedNode orientation="+" x:href="#3166"/></Edge>
<Edge g:id="3171"><directedNode orientation="-" x:href="#3166"/><directedNode orientation="+" x:href="#3167"/></Edge>
<Edge g:id="3172"><directedNode orientation="-" x:href="#3167"/><directedNode orientation="+" x:href="#3168"/></Edge>
<Edge g:id="3173"><directedNode orientation="-" x:href="#3168"/><directedNode orientation="+" x:href="#2156"/></Edge>
<Edge g:id="3179"><directedNode orientation="-" x:href="#2160"/><directedNode orientation="+" x:href="#3174"/></Edge>
<Edge g:id="3180"><directedNode orientation="-" x:href="#3174"/><directedNode orientation="+" x:href="#3175"/></Edge>
<Edge g:id="3181"><directedNode orientation="-" x:href="#3175"/><directedNode orientation="+" x:href="#3176"/></Edge>
<Edge g:id="3182"><directedNode orientation="-" x:href="#3176"/><directedNode orientation="+" x:href="#3177"/></Edge>
<Edge g:id="3183"><directedNode orientation="-" x:href="#3177"/><directedNode orientation="+" x:href="#3178"/></Edge>
<Edge g:id="3184"><directedNode orientation="-" x:href="#3178"/><directedNode orientation="+" x:href="#2161"/></Edge>
<Edge g:id="3189"><directedNode orientation="-" x:href="#2165"/><directedNode orientation="+" x:href="#3185"/></Edge>
<Edge g:id="3190"><directedNode orientation="-" x:href="#3185"/><directedNode orientation="+" x:href="#3186"/></Edge>
<Edge g:id="3191"><directedNode orientation="-" x:href="#3186"/><directedNode orientation="+" x:href="#3187"/></Edge>
<Edge g:id="3192"><directedNode orientation="-" x:href="#3187"/><directedNode orientation="+" x:href="#3188"/></Edge>
<Edge g:id="3193"><directedNode orientation="-" x:href="#3188"/><directedNode orientation="+" x:href="#2166"/></Edge>
<Edge g:id="3198"><directedNode orientation="-" x:href="#2170"/><directedNode orientation="+" x:href="#3194"/></Edge>
<Edge g:id="3199"><directedNode orientation="-" x:href="#3194"/><directedNode orientation="+" x:href="#3195"/></Edge>
<Edge g:id="3200"><directedNode orientation="-" x:href="#3195"/><directedNode orientation="+" x:href="#3196"/></Edge>
<Edge g:id="3201"><directedNode orientation="-" x:href="#3196"/><directedNode orientation="+" x:href="#3197"/></Edge>
<Edge g:id="3202"><directedNode orientation="-" x:href="#3197"/><directedNode orientation="+" x:href="#2171"/></Edge>
<Edge g:id="3207"><directedNode orientation="-" x:href="#2175"/><directedNode orientation="+" x:href="#3203"/></Edge>
<Edge g:id="3208"><directedNode orientation="-" x:href="#3203"/><directedNode orientation="+" x:href="#3204"/></Edge>
<Edge g:id="3209"><directedNode orientation="-" x:href="#3204"/><directedNode orientation="+" x:href="#3205"/></Edge>
<Edge g:id="3210"><directedNode orientation="-" x:href="#3205"/><directedNode orientation="+" x:href="#3206"/></Edge>
<Edge g:id="3211"><directedNode orientation="-" x:href="#3206"/><directedNode orientation="+" x:href="#2176"/></Edge>
<Edge g:id="3218"><directedNode orientation="-" x:href="#2180"/><directedNode orientation="+" x:href="#3212"/></Edge>
<Edge g:id="3219"><directedNode orientation="-" x:href="#3212"/><directedNode orientation="+" x:href="#3213"/></Edge>
<Edge g:id="3220"><directedNode orientation="-" x:href="#3213"/><directedNode orientation="+" x:href="#3214"/></Edge>
<Edge g:id="3221"><directedNode orientation="-" x:href="#3214"/><directedNode orientation="+" x:href="#3215"/></Edge>
<Edge g:id="3222"><directedNode orientation="-" x:href="#3215"/><directedNode orientation="+" x:href="#3216"/></Edge>
<Edge g:id="3223"><directedNode orientation="-" x:href="#3216"/><directedNode orientation="+" x:href="#3217"/></Edge>
<Edge g:id="3224"><directedNode orientation="-" x:href="#3217"/><directedNode orientation="+" x:href="#2181"/></Edge>
<Edge g:id="3231"><directedNode orientation="-" x:href="#2185"/><directedNode orientation="+" x:href="#3225"/></Edge>
<Edge g:id="3232"><directedNode orientation="-" x:href="#3225"/><directedNode orientation="+" x:href="#3226"/></Edge>
<Edge g:id="3233"><directedNode orientation="-" x:href="#3226"/><directedNode orientation="+" x:href="#3227"/></Edge>
<Edge g:id="3234"><directedNode orientation="-" x:href="#3227"/><directedNode orientation="+" x:href="#3228"/></Edge>
<Edge g:id="3235"><directedNode orientation="-" x:href="#3228"/><directedNode orientation="+" x:href="#3229"/></Edge>
<Edge g:id="3236"><directedNode orientation="-" x:href="#3229"/><directedNode orientation="+" x:href="#3230"/></Edge>
<Edge g:id="3237"><directedNode orientation="-" x:href="#3230"/><directedNode orientation="+" x:href="#2186"/></Edge>
<Edge g:id="3242"><directedNode orientation="-" x:href="#2190"/><directedNode orientation="+" x:href="#3238"/></Edge>
<Edge g:id="3243"><directedNode orientation="-" x:href="#3238"/><directedNode orientation="+" x:href="#3239"/></Edge>
<Edge g:id="3244"><directedNode orientation="-" x:href="#3239"/><directedNode orientation="+" x:href="#3240"/></Edge>
<Edge g:id="3245"><directedNode orientation="-" x:href="#3240"/><directedNode orientation="+" x:href="#3241"/></Edge>
<Edge g:id="3246"><directedNode orientation="-" x:href="#3241"/><directedNode orientation="+" x:href="#2191"/></Edge>
<Edge g:id="3251"><directedNode orientation="-" x:href="#2195"/><directedNode orientation="+" x:href="#3247"/></Edge>
<Edge g:id="3252"><directedNode orientation="-" x:href="#3247"/><directedNode orientation="+" x:href="#3248"/></Edge>
<Edge g:id="3253"><directedNode orientation="-" x:href="#3248"/><directedNode orientation="+" x:href="#3249"/></Edge>
<Edge g:id="3254"><directedNode orientation="-" x:href="#3249"/><directedNode orientation="+" x:href="#3250"/></Edge>
<Edge g:id="3255"><directedNode orientation="-" x:href="#3250"/><directedNode orientation="+" x:href="#2196"/></Edge>
<Edge g:id="3260"><directedNode orientation="-" x:href="#2200"/><directedNode orientation="+" x:href="#3256"/></Edge>
<Edge g:id="3261"><directedNode orientation="-" x:href="#3256"/><directedNode orientation="+" x:href="#3257"/></Edge>
<Edge g:id="3262"><directedNode orientation="-" x:href="#3257"/><directedNode orientation="+" x:href="#3258"/></Edge>
<Edge g:id="3263"><directedNode orientation="-" x:href="#3258"/><directedNode orientation="+" x:href="#3259"/></Edge>
<Edge g:id="3264"><directedNode orientation="-" x:href="#3259"/><directedNode orientation="+" x:href="#2201"/></Edge>
<Edge g:id="3269"><directedNode orientation="-" x:href="#2205"/><directedNode orientation="+" x:href="#3265"/></Edge>
<Edge g:id="3270"><directedNode orientation="-" x:href="#3265"/><directedNode orientation="+" x:href="#3266"/></Edge>
<Edge g:id="3271"><directedNode orientation="-" x:href="#3266"/><directedNode orientation="+" x:href="#3267"/></Edge>
<Edge g:id="3272"><directedNode orientation="-" x:href="#3267"/><directedNode orientation="+" x:href="#3268"/></Edge>
<Edge g:id="3273"><directedNode orientation="-" x:href="#3268"/><directedNode orientation="+" x:href="#2206"/></Edge>
<Edge g:id="3278"><directedNode orientation="-" x:href="#2210"/><directedNode orientation="+" x:href="#3274"/></Edge>
<Edge g:id="3279"><directedNode orientation="-" x:href="#3274"/><directedNode orientation="+" x:href="#3275"/></Edge>
<Edge g:id="3280"><directedNode orientation="-" x:href="#3275"/><directedNode orientation="+" x:href="#3276"/></Edge>
<Edge g:id="3281"><directedNode orientation="-" x:href="#3276"/><directedNode orientation="+" x:href="#3277"/></Edge>
<Edge g:id="3282"><directedNode orientation="-" x:href="#3277"/><directedNode orientation="+" x:href="#2211"/></Edge>
<Edge g:id="3287"><directedNode orientation="-" x:href="#2215"/><directedNode orientation="+" x:href="#3283"/></Edge>
<Edge g:id="3288"><directedNode orientation="-" x:href="#3283"/><directedNode orientation="+" x:href="#3284"/></Edge>
<Edge g:id="3289"><directedNode orientation="-" x:href="#3284"/><directedNode orientation="+" x:href="#3285"/></Edge>
<Edge g:id="3290"><directedNode orientation="-" x:href="#3285"/><directedNode orientation="+" x:href="#3286"/></Edge>
<Edge g:id="3291"><directedNode orientation="-" x:href="#3286"/><directedNode orientation="+" x:href="#2216"/></Edge>
<Edge g:id="3296"><directedNode orientation="-" x:href="#2220"/><directedNode orientation="+" x:href="#3292"/></Edge>
<Edge g:id="3297"><directedNode orientation="-" x:href="#3292"/><directedNode orientation="+" x:href="#3293"/></Edge>
<Edge g:id="3298"><directedNode orientation="-" x:href="#3293"/><directedNode orientation="+" x:href="#3294"/></Edge>
<Edge g:id="3299"><directedNode orientation="-" x:href="#3294"/><directedNode orientation="+" x:href="#3295"/></Edge>
<Edge g:id="3300"><directedNode orientation="-" x:href="#3295"/><directedNode orientation="+" x:href="#2221"/></Edge>
<Edge g:id="3305"><directedNode orientation="-" x:href="#2225"/><directedNode orientation="+" x:href="#3301"/></Edge>
<Edge g:id="3306"><directedNode orientation="-" x:href="#3301"/><directedNode orientation="+" x:href="#3302"/></Edge>
<Edge g:id="3307"><directedNode orientation="-" x:href="#3302"/><directedNode orientation="+" x:href="#3303"/></Edge>
<Edge g:id="3308"><directedNode orientation="-" x:href="#3303"/><directedNode orientation="+" x:href="#3304"/></Edge>
<Edge g:id="3309"><directedNode orientation="-" x:href="#3304"/><directedNode orientation="+" x:href="#2226"/></Edge>
<Edge g:id="3314"><directedNode orientation="-" x:href="#2230"/><directedNode orientation="+" x:href="#3310"/></Edge>
<Edge g:id="3315"><directedNode orientation="-" x:href="#3310"/><directedNode orientation="+" x:href="#3311"/></Edge>
<Edge g:id="3316"><directedNode orientation="-" x:href="#3311"/><directedNode orientation="+" x:href="#3312"/></Edge>
<Edge g:id="3317"><directedNode orientation="-" x:href="#3312"/><directedNode orientation="+" x:href="#3313"/></Edge>
<Edge g:id="3318"><directedNode orientation="-" x:href="#3313"/><directedNode orientation="+" x:href="#2231"/></Edge>
<Edge g:id="3323"><directedNode orientation="-" x:href="#2235"/><directedNode orientation="+" x:href="#3319"/></Edge>
<Edge g:id="3324"><directedNode orientation="-" x:href="#3319"/><directedNode orientation="+" x:href="#3320"/></Edge>
<Edge g:id="3325"><directedNode orientation="-" x:href="#3320"/><directedNode orientation="+" x:href="#3321"/></Edge>
<Edge g:id="3326"><directedNode orientation="-" x:href="#3321"/><directedNode orientation="+" x:href="#3322"/></Edge>
<Edge g:id="3327"><directedNode orientation="-" x:href="#3322"/><directedNode orientation="+" x:href="#2236"/></Edge>
<Edge g:id="3332"><directedNode orientation="-" x:href="#2240"/><directedNode orientation="+" x:href="#3328"/></Edge>
<Edge g:id="3333"><directedNode orientation="-" x:href="#3328"/><directedNode orientation="+" x:href="#3329"/></Edge>
<Edge g:id="3334"><directedNode orientation="-" x:href="#3329"/><directedNode orientation="+" x:href="#3330"/></Edge>
<Edge g:id="3335"><directedNode orientation="-" x:href="#3330"/><directedNode orientation="+" x:href="#3331"/></Edge>
<Edge g:id="3336"><directedNode orientation="-" x:href="#3331"/><directedNode orientation="+" x:href="#2241"/></Edge>
<Edge g:id="3341"><directedNode orientation="-" x:href="#2245"/><directedNode orientation="+" x:href="#3337"/></Edge>
<Edge g:id="3342"><directedNode orientation="-" x:href="#3337"/><directedNode orientation="+" x:href="#3338"/></Edge>
<Edge g:id="3343"><directedNode orientation="-" x:href="#3338"/><directedNode orientation="+" x:href="#3339"/></Edge>
<Edge g:id="3344"><directedNode orientation="-" x:href="#3339"/><directedNode orientation="+" x:href="#3340"/></Edge>
<Edge g:id="3345"><directedNode orientation="-" x:href="#3340"/><directedNode orientation="+" x:href="#2246"/></Edge>
<Edge g:id="3351"><directedNode orientation="-" x:href="#2250"/><directedNode orientation="+" x:href="#3346"/></Edge>
<Edge g:id="3352"><directedNode orientation="-" x:href="#3346"/><directedNode orientation="+" x:href="#3347"/></Edge>
<Edge g:id="3353"><directedNode orientation="-" x:href="#3347"/><directedNode orientation="+" x:href="#3348"/></Edge>
<Edge g:id="3354"><directedNode orientation="-" x:href="#3348"/><directedNode orientation="+" x:href="#3349"/></Edge>
<Edge g:id="3355"><directedNode orientation="-" x:href="#3349"/><directedNode orientation="+" x:href="#3350"/></Edge>
<Edge g:id="3356"><directedNode orientation="-" x:href="#3350"/><directedNode orientation="+" x:href="#2251"/></Edge>
<Edge g:id="3361"><directedNode orientation="-" x:href="#2255"/><directedNode orientation="+" x:href="#3357"/></Edge>
<Edge g:id="3362"><directedNode orientation="-" x:href="#3357"/><directedNode orientation="+" x:href="#3358"/></Edge>
<Edge g:id="3363"><directedNode orientation="-" x:href="#3358"/><directedNode orientation="+" x:href="#3359"/></Edge>
<Edge g:id="3364"><directedNode orientation="-" x:href="#3359"/><directedNode orientation="+" x:href="#3360"/></Edge>
<Edge g:id="3365"><directedNode orientation="-" x:href="#3360"/><directedNode orientation="+" x:href="#2256"/></Edge>
<Edge g:id="3370"><directedNode orientation="-" x:href="#2260"/><directedNode orientation="+" x:href="#3366"/></Edge>
<Edge g:id="3371"><directedNode orientation="-" x:href="#3366"/><directedNode orientation="+" x:href="#3367"/></Edge>
<Edge g:id="3372"><directedNode orientation="-" x:href="#3367"/><directedNode orientation="+" x:href="#3368"/></Edge>
<Edge g:id="3373"><directedNode orientation="-" x:href="#3368"/><directedNode orientation="+" x:href="#3369"/></Edge>
<Edge g:id="3374"><directedNode orientation="-" x:href="#3369"/><directedNode orientation="+" x:href="#2261"/></Edge>
<Edge g:id="3381"><directedNode orientation="-" x:href="#2265"/><directedNode orientation="+" x:href="#3375"/></Edge>
<Edge g:id="3382"><directedNode orientation="-" x:href="#3375"/><directedNode orientation="+" x:href="#3376"/></Edge>
<Edge g:id="3383"><directedNode orientation="-" x:href="#3376"/><directedNode orientation="+" x:href="#3377"/></Edge>
<Edge g:id="3384"><directedNode orientation="-" x:href="#3377"/><directedNode orientation="+" x:href="#3378"/></Edge>
<Edge g:id="3385"><directedNode orientation="-" x:href="#3378"/><directedNode orientation="+" x:href="#3379"/></Edge>
<Edge g:id="3386"><directedNode orientation="-" x:href="#3379"/><directedNode orientation="+" x:href="#3380"/></Edge>
<Edge g:id="3387"><directedNode orientation="-" x:href="#3380"/><directedNode orientation="+" x:href="#2266"/></Edge>
<Edge g:id="3394"><directedNode orientation="-" x:href="#2270"/><directedNode orientation="+" x:href="#3388"/></Edge>
<Edge g:id="3395"><directedNode orientation="-" x:href="#3388"/><directedNode orientation="+" x:href="#3389"/></Edge>
<Edge g:id="3396"><directedNode orientation="-" x:href="#3389"/><directedNode orientation="+" x:href="#3390"/></Edge>
<Edge g:id="3397"><directedNode orientation="-" x:href="#3390"/><directedNode orientation="+" x:href="#3391"/></Edge>
<Edge g:id="3398"><directedNode orientation="-" x:href="#3391"/><directedNode orientation="+" x:href="#3392"/></Edge>
<Edge g:id="3399"><directedNode orientation="-" x:href="#3392"/><directedNode orientation="+" x:href="#3393"/></Edge>
<Edge g:id="3400"><directedNode orientation="-" x:href="#3393"/><directedNode orientation="+" x:href="#2271"/></Edge>
<Edge g:id="3405"><directedNode orientation="-" x:href="#2275"/><directedNode orientation="+" x:href="#3401"/></Edge>
<Edge g:id="3406"><directedNode orientation="-" x:href="#3401"/><directedNode orientation="+" x:href="#3402"/></Edge>
<Edge g:id="3407"><directedNode orientation="-" x:href="#3402"/><directedNode orientation="+" x:href="#3403"/></Edge>
<Edge g:id="3408"><directedNode orientation="-" x:href="#3403"/><directedNode orientation="+" x:href="#3404"/></Edge>
<Edge g:id="3409"><directedNode orientation="-" x:href="#3404"/><directedNode orientation="+" x:href="#2276"/></Edge>
<Edge g:id="3414"><directedNode orientation="-" x:href="#2280"/><directedNode orientation="+" x:href="#3410"/></Edge>
<Edge g:id="3415"><directedNode orientation="-" x:href="#3410"/><directedNode orientation="+" x:href="#3411"/></Edge>
<Edge g:id="3416"><directedNode orientation="-" x:href="#3411"/><directedNode orientation="+" x:href="#3412"/></Edge>
<Edge g:id="3417"><directedNode orientation="-" x:href="#3412"/><directedNode orientation="+" x:href="#3413"/></Edge>
<Edge g:id="3418"><directedNode orientation="-" x:href="#3413"/><directedNode orientation="+" x:href="#2281"/></Edge>
<Edge g:id="3423"><directedNode orientation="-" x:href="#2285"/><directedNode orientation="+" x:href="#3419"/></Edge>
<Edge g:id="3424"><directedNode orientation="-" x:href="#3419"/><directedNode orientation="+" x:href="#3420"/></Edge>
<Edge g:id="3425"><directedNode orientation="-" x:href="#3420"/><directedNode orientation="+" x:href="#3421"/></Edge>
<Edge g:id="3426"><directedNode orientation="-" x:href="#3421"/><directedNode orientation="+" x:href="#3422"/></Edge>
<Edge g:id="3427"><directedNode orientation="-" x:href="#3422"/><directedNode orientation="+" x:href="#2286"/></Edge>
<Edge g:id="3433"><directedNode orientation="-" x:href="#2290"/><directedNode orientation="+" x:href="#3428"/></Edge>
<Edge g:id="3434"><directedNode orientation="-" x:href="#3428"/><directedNode orientation="+" x:href="#3429"/></Edge>
<Edge g:id="3435"><directedNode orientation="-" x:href="#3429"/><directedNode orientation="+" x:href="#3430"/></Edge>
<Edge g:id="3436"><directedNode orientation="-" x:href="#3430"/><directedNode orientation="+" x:href="#3431"/></Edge>
<Edge g:id="3437"><directedNode orientation="-" x:href="#3431"/><directedNode orientation="+" x:href="#3432"/></Edge>
<Edge g:id="3438"><directedNode orientation="-" x:href="#3432"/><directedNode orientation="+" x:href="#2291"/></Edge>
<Edge g:id="3443"><directedNode orientation="-" x:href="#2295"/><directedNode orientation="+" x:href="#3439"/></Edge>
<Edge g:id="3444"><directedNode orientation="-" x:href="#3439"/><directedNode orientation="+" x:href="#3440"/></Edge>
<Edge g:id="3445"><directedNode orientation="-" x:href="#3440"/><directedNode orientation="+" x:href="#3441"/></Edge>
<Edge g:id="3446"><directedNode orientation="-" x:href="#3441"/><directedNode orientation="+" x:href="#3442"/></Edge>
<Edge g:id="3447"><directedNode orientation="-" x:href="#3442"/><directedNode orientation="+" x:href="#2296"/></Edge>
<Edge g:id="3452"><directedNode orientation="-" x:href="#2300"/><directedNode orientation="+" x:href="#3448"/></Edge>
<Edge g:id="3453"><directedNode orientation="-" x:href="#3448"/><directedNode orientation="+" x:href="#3449"/></Edge>
<Edge g:id="3454"><directedNode orientation="-" x:href="#3449"/><directedNode orientation="+" x:href="#3450"/></Edge>
<Edge g:id="3455"><directedNode orientation="-" x:href="#3450"/><directedNode orientation="+" x:href="#3451"/></Edge>
<Edge g:id="3456"><directedNode orientation="-" x:href="#3451"/><directedNode orientation="+" x:href="#2301"/></Edge>
<Edge g:id="3462"><directedNode orientation="-" x:href="#2305"/><directedNode orientation="+" x:href="#3457"/></Edge>
<Edge g:id="3463"><directedNode orientation="-" x:href="#3457"/><directedNode orientation="+" x:href="#3458"/></Edge>
<Edge g:id="3464"><directedNode orientation="-" x:href="#3458"/><directedNode orientation="+" x:href="#3459"/></Edge>
<Edge g:id="3465"><directedNode orientation="-" x:href="#3459"/><directedNode orientation="+" x:href="#3460"/></Edge>
<Edge g:id="3466"><directedNode orientation="-" x:href="#3460"/><directedNode orientation="+" x:href="#3461"/></Edge>
<Edge g:id="3467"><directedNode orientation="-" x:href="#3461"/><directedNode orientation="+" x:href="#2306"/></Edge>
<Edge g:id="3472"><directedNode orientation="-" x:href="#2310"/><directedNode orientation="+" x:href="#3468"/></Edge>
<Edge g:id="3473"><directedNode orientation="-" x:href="#3468"/><directedNode orientation="+" x:href="#3469"/></Edge>
<Edge g:id="3474"><directedNode orientation="-" x:href="#3469"/><directedNode orientation="+" x:href="#3470"/></Edge>
<Edge g:id="3475"><directedNode orientation="-" x:href="#3470"/><directedNode orientation="+" x:href="#3471"/></Edge>
<Edge g:id="3476"><directedNode orientation="-" x:href="#3471"/><directedNode orientation="+" x:href="#2311"/></Edge>
<Edge g:id="3481"><directedNode orientation="-" x:href="#2315"/><directedNode orientation="+" x:href="#3477"/></Edge>
<Edge g:id="3482"><directedNode orientation="-" x:href="#3477"/><directedNode orientation="+" x:href="#3478"/></Edge>
<Edge g:id="3483"><directedNode orientation="-" x:href="#3478"/><directedNode orientation="+" x:href="#3479"/></Edge>
<Edge g:id="3484"><directedNode orientation="-" x:href="#3479"/><directedNode orientation="+" x:href="#3480"/></Edge>
<Edge g:id="3485"><directedNode orientation="-" x:href="#3480"/><directedNode orientation="+" x:href="#2316"/></Edge>
<Edge g:id="3492"><directedNode orientation="-" x:href="#2320"/><directedNode orientation="+" x:href="#3486"/></Edge>
<Edge g:id="3493"><directedNode orientation="-" x:href="#3486"/><directedNode orientation="+" x:href="#3487"/></Edge>
<Edge g:id="3494"><directedNode orientation="-" x:href="#3487"/><directedNode orientation="+" x:href="#3488"/></Edge>
<Edge g:id="3495"><directedNode orientation="-" x:href="#3488"/><directedNode orientation="+" x:href="#3489"/></Edge>
<Edge g:id="3496"><directedNode orientation="-" x:href="#3489"/><directedNode orientation="+" x:href="#3490"/></Edge>
<Edge g:id="3497"><directedNode orientation="-" x:href="#3490"/><directedNode orientation="+" x:href="#3491"/></Edge>
<Edge g:id="3498"><directedNode orientation="-" x:href="#3491"/><directedNode orientation="+" x:href="#2321"/></Edge>
<Edge g:id="3503"><directedNode orientation="-" x:href="#2325"/><directedNode orientation="+" x:href="#3499"/></Edge>
<Edge g:id="3504"><directedNode orientation="-" x:href="#3499"/><directedNode orientation="+" x:href="#3500"/></Edge>
<Edge g:id="3505"><directedNode orientation="-" x:href="#3500"/><directedNode orientation="+" x:href="#3501"/></Edge>
<Edge g:id="3506"><directedNode orientation="-" x:href="#3501"/><directedNode orientation="+" x:href="#3502"/></Edge>
<Edge g:id="3507"><directedNode orientation="-" x:href="#3502"/><directedNode orientation="+" x:href="#2326"/></Edge>
<Edge g:id="3513"><directedNode orientation="-" x:href="#2330"/><directedNode orientation="+" x:href="#3508"/></Edge>
<Edge g:id="3514"><directedNode orientation="-" x:href="#3508"/><directedNode orientation="+" x:href="#3509"/></Edge>
<Edge g:id="3515"><directedNode orientation="-" x:href="#3509"/><directedNode orientation="+" x:href="#3510"/></Edge>
<Edge g:id="3516"><directedNode orientation="-" x:href="#3510"/><directedNode orientation="+" x:href="#3511"/></Edge>
<Edge g:id="3517"><directedNode orientation="-" x:href="#3511"/><directedNode orientation="+" x:href="#3512"/></Edge>
<Edge g:id="3518"><directedNode orientation="-" x:href="#3512"/><directedNode orientation="+" x:href="#2331"/></Edge>
<Edge g:id="3523"><directedNode orientation="-" x:href="#2335"/><directedNode orientation="+" x:href="#3519"/></Edge>
<Edge g:id="3524"><directedNode orientation="-" x:href="#3519"/><directedNode orientation="+" x:href="#3520"/></Edge>
<Edge g:id="3525"><directedNode orientation="-" x:href="#3520"/><directedNode orientation="+" x:href="#3521"/></Edge>
<Edge g:id="3526"><directedNode orientation="-" x:href="#3521"/><directedNode orientation="+" x:href="#3522"/></Edge>
<Edge g:id="3527"><directedNode orientation="-" x:href="#3522"/><directedNode orientation="+" x:href="#2336"/></Edge>
<Edge g:id="3532"><directedNode orientation="-" x:href="#2340"/><directedNode orientation="+" x:href="#3528"/></Edge>
<Edge g:id="3533"><directedNode orientation="-" x:href="#3528"/><directedNode orientation="+" x:href="#3529"/></Edge>
<Edge g:id="3534"><directedNode orientation="-" x:href="#3529"/><directedNode orientation="+" x:href="#3530"/></Edge>
<Edge g:id="3535"><directedNode orientation="-" x:href="#3530"/><directedNode orientation="+" x:href="#3531"/></Edge>
<Edge g:id="3536"><directedNode orientation="-" x:href="#3531"/><directedNode orientation="+" x:href="#2341"/></Edge>
<Edge g:id="3541"><directedNode orientation="-" x:href="#2345"/><directedNode orientation="+" x:href="#3537"/></Edge>
<Edge g:id="3542"><directedNode orientation="-" x:href="#3537"/><directedNode orientation="+" x:href="#3538"/></Edge>
<Edge g:id="3543"><directedNode orientation="-" x:href="#3538"/><directedNode orientation="+" x:href="#3539"/></Edge>
<Edge g:id="3544"><directedNode orientation="-" x:href="#3539"/><directedNode orientation="+" x:href="#3540"/></Edge>
<Edge g:id="3545"><directedNode orientation="-" x:href="#3540"/><directedNode orientation="+" x:href="#2346"/></Edge>
<Edge g:id="3550"><directedNode orientation="-" x:href="#2350"/><directedNode orientation="+" x:href="#3546"/></Edge>
<Edge g:id="3551"><directedNode orientation="-" x:href="#3546"/><directedNode orientation="+" x:href="#3547"/></Edge>
<Edge g:id="3552"><directedNode orientation="-" x:href="#3547"/><directedNode orientation="+" x:href="#3548"/></Edge>
<Edge g:id="3553"><directedNode orientation="-" x:href="#3548"/><directedNode orientation="+" x:href="#3549"/></Edge>
<Edge g:id="3554"><directedNode orientation="-" x:href="#3549"/><directedNode orientation="+" x:href="#2351"/></Edge>
<Edge g:id="3559"><directedNode orientation="-" x:href="#2355"/><directedNode orientation="+" x:href="#3555"/></Edge>
<Edge g:id="3560"><directedNode orientation="-" x:href="#3555"/><directedNode orientation="+" x:href="#3556"/></Edge>
<Edge g:id="3561"><directedNode orientation="-" x:href="#3556"/><directedNode orientation="+" x:href="#3557"/></Edge>
<Edge g:id="3562"><directedNode orientation="-" x:href="#3557"/><directedNode orientation="+" x:href="#3558"/></Edge>
<Edge g:id="3563"><directedNode orientation="-" x:href="#3558"/><directedNode orientation="+" x:href="#2356"/></Edge>
<Edge g:id="3570"><directedNode orientation="-" x:href="#2360"/><directedNode orientation="+" x:href="#3564"/></Edge>
<Edge g:id="3571"><directedNode orientation="-" x:href="#3564"/><directedNode orientation="+" x:href="#3565"/></Edge>
<Edge g:id="3572"><directedNode orientation="-" x:href="#3565"/><directedNode orientation="+" x:href="#3566"/></Edge>
<Edge g:id="3573"><directedNode orientation="-" x:href="#3566"/><directedNode orientation="+" x:href="#3567"/></Edge>
<Edge g:id="3574"><directedNode orientation="-" x:href="#3567"/><directedNode orientation="+" x:href="#3568"/></Edge>
<Edge g:id="3575"><directedNode orientation="-" x:href="#3568"/><directedNode orientation="+" x:href="#3569"/></Edge>
<Edge g:id="3576"><directedNode orientation="-" x:href="#3569"/><directedNode orientation="+" x:href="#2361"/></Edge>
<Edge g:id="3583"><directedNode orientation="-" x:href="#2365"/><directedNode orientation="+" x:href="#3577"/></Edge>
<Edge g:id="3584"><directedNode orientation="-" x:href="#3577"/><directedNode orientation="+" x:href="#3578"/></Edge>
<Edge g:id="3585"><directedNode orientation="-" x:href="#3578"/><directedNode orientation="+" x:href="#3579"/></Edge>
<Edge g:id="3586"><directedNode orientation="-" x:href="#3579"/><directedNode orientation="+" x:href="#3580"/></Edge>
<Edge g:id="3587"><directedNode orientation="-" x:href="#3580"/><directedNode orientation="+" x:href="#3581"/></Edge>
<Edge g:id="3588"><directedNode orientation="-" x:href="#3581"/><directedNode orientation="+" x:href="#3582"/></Edge>
<Edge g:id="3589"><directedNode orientation="-" x:href="#3582"/><directedNode orientation="+" x:href="#2366"/></Edge>
<Edge g:id="3594"><directedNode orientation="-" x:href="#2370"/><directedNode orientation="+" x:href="#3590"/></Edge>
<Edge g:id="3595"><directedNode orientation="-" x:href="#3590"/><directedNode orientation="+" x:href="#3591"/></Edge>
<Edge g:id="3596"><directedNode orientation="-" x:href="#3591"/><directedNode orientation="+" x:href="#3592"/></Edge>
<Edge g:id="3597"><directedNode orientation="-" x:href="#3592"/><directedNode orientation="+" x:href="#3593"/></Edge>
<Edge g:id="3598"><directedNode orientation="-" x:href="#3593"/><directedNode orientation="+" x:href="#2371"/></Edge>
<Edge g:id="3603"><directedNode orientation="-" x:href="#2375"/><directedNode orientation="+" x:href="#3599"/></Edge>
<Edge g:id="3604"><directedNode orientation="-" x:href="#3599"/><directedNode orientation="+" x:href="#3600"/></Edge>
<Edge g:id="3605"><directedNode orientation="-" x:href="#3600"/><directedNode orientation="+" x:href="#3601"/></Edge>
<Edge g:id="3606"><directedNode orientation="-" x:href="#3601"/><directedNode orientation="+" x:href="#3602"/></Edge>
<Edge g:id="3607"><directedNode orientation="-" x:href="#3602"/><directedNode orientation="+" x:href="#2376"/></Edge>
<Edge g:id="3614"><directedNode orientation="-" x:href="#2380"/><directedNode orientation="+" x:href="#3608"/></Edge>
<Edge g:id="3615"><directedNode orientation="-" x:href="#3608"/><directedNode orientation="+" x:href="#3609"/></Edge>
<Edge g:id="3616"><directedNode orientation="-" x:href="#3609"/><directedNode orientation="+" x:href="#3610"/></Edge>
<Edge g:id="3617"><directedNode orientation="-" x:href="#3610"/><directedNode orientation="+" x:href="#3611"/></Edge>
<Edge g:id="3618"><directedNode orientation="-" x:href="#3611"/><directedNode orientation="+" x:href="#3612"/></Edge>
<Edge g:id="3619"><directedNode orientation="-" x:href="#3612"/><directedNode orientation="+" x:href="#3613"/></Edge>
<Edge g:id="3620"><directedNode orientation="-" x:href="#3613"/><directedNode orientation="+" x:href="#2381"/></Edge>
<Edge g:id="3625"><directedNode orientation="-" x:href="#2385"/><directedNode orientation="+" x:href="#3621"/></Edge>
<Edge g:id="3626"><directedNode orientation="-" x:href="#3621"/><directedNode orientation="+" x:href="#3622"/></Edge>
<Edge g:id="3627"><directedNode orientation="-" x:href="#3622"/><directedNode orientation="+" x:href="#3623"/></Edge>
<Edge g:id="3628"><directedNode orientation="-" x:href="#3623"/><directedNode orientation="+" x:href="#3624"/></Edge>
<Edge g:id="3629"><directedNode orientation="-" x:href="#3624"/><directedNode orientation="+" x:href="#2386"/></Edge>
<Edge g:id="3634"><directedNode orientation="-" x:href="#2390"/><directedNode orientation="+" x:href="#3630"/></Edge>
<Edge g:id="3635"><directedNode orientation="-" x:href="#3630"/><directedNode orientation="+" x:href="#3631"/></Edge>
<Edge g:id="3636"><directedNode orientation="-" x:href="#3631"/><directedNode orientation="+" x:href="#3632"/></Edge>
<Edge g:id="3637"><directedNode orientation="-" x:href="#3632"/><directedNode orientation="+" x:href="#3633"/></Edge>
<Edge g:id="3638"><directedNode orientation="-" x:href="#3633"/><directedNode orientation="+" x:href="#2391"/></Edge>
<Edge g:id="3643"><directedNode orientation="-" x:href="#2395"/><directedNode orientation="+" x:href="#3639"/></Edge>
<Edge g:id="3644"><directedNode orientation="-" x:href="#3639"/><directedNode orientation="+" x:href="#3640"/></Edge>
<Edge g:id="3645"><directedNode orientation="-" x:href="#3640"/><directedNode orientation="+" x:href="#3641"/></Edge>
<Edge g:id="3646"><directedNode orientation="-" x:href="#3641"/><directedNode orientation="+" x:href="#3642"/></Edge>
<Edge g:id="3647"><directedNode orientation="-" x:href="#3642"/><directedNode orientation="+" x:href="#2396"/></Edge>
<Edge g:id="3652"><directedNode orientation="-" x:href="#2400"/><directedNode orientation="+" x:href="#3648"/></Edge>
<Edge g:id="3653"><directedNode orientation="-" x:href="#3648"/><directedNode orientation="+" x:href="#3649"/></Edge>
<Edge g:id="3654"><directedNode orientation="-" x:href="#3649"/><directedNode orientation="+" x:href="#3650"/></Edge>
<Edge g:id="3655"><directedNode orientation="-" x:href="#3650"/><directedNode orientation="+" x:href="#3651"/></Edge>
<Edge g:id="3656"><directedNode orientation="-" x:href="#3651"/><directedNode orientation="+" x:href="#2401"/></Edge>
<Edge g:id="3661"><directedNode orientation="-" x:href="#2405"/><directedNode orientation="+" x:href="#3657"/></Edge>
<Edge g:id="3662"><directedNode orientation="-" x:href="#3657"/><directedNode orientation="+" x:href="#3658"/></Edge>
<Edge g:id="3663"><directedNode orientation="-" x:href="#3658"/><directedNode orientation="+" x:href="#3659"/></Edge>
<Edge g:id="3664"><directedNode orientation="-" x:href="#3659"/><directedNode orientation="+" x:href="#3660"/></Edge>
<Edge g:id="3665"><directedNode orientation="-" x:href="#3660"/><directedNode orientation="+" x:href="#2406"/></Edge>
<Edge g:id="3671"><directedNode orientation="-" x:href="#2410"/><directedNode orientation="+" x:href="#3666"/></Edge>
<Edge g:id="3672"><directedNode orientation="-" x:href="#3666"/><directedNode orientation="+" x:href="#3667"/></Edge>
<Edge g:id="3673"><directedNode orientation="-" x:href="#3667"/><directedNode orientation="+" x:href="#3668"/></Edge>
<Edge g:id="3674"><directedNode orientation="-" x:href="#3668"/><directedNode orientation="+" x:href="#3669"/></Edge>
<Edge g:id="3675"><directedNode orientation="-" x:href="#3669"/><directedNode orientation="+" x:href="#3670"/></Edge>
<Edge g:id="3676"><directedNode orientation="-" x:href="#3670"/><directedNode orientation="+" x:href="#2411"/></Edge>
<Edge g:id="3681"><directedNode orientation="-" x:href="#2415"/><directedNode orientation="+" x:href="#3677"/></Edge>
<Edge g:id="3682"><directedNode orientation="-" x:href="#3677"/><directedNode orientation="+" x:href="#3678"/></Edge>
<Edge g:id="3683"><directedNode orientation="-" x:href="#3678"/><directedNode orientation="+" x:href="#3679"/></Edge>
<Edge g:id="3684"><directedNode orientation="-" x:href="#3679"/><directedNode orientation="+" x:href="#3680"/></Edge>
<Edge g:id="3685"><directedNode orientation="-" x:href="#3680"/><directedNode orientation="+" x:href="#2416"/></Edge>
<Edge g:id="3690"><directedNode orientation="-" x:href="#2420"/><directedNode orientation="+" x:href="#3686"/></Edge>
<Edge g:id="3691"><directedNode orientation="-" x:href="#3686"/><directedNode orientation="+" x:href="#3687"/></Edge>
<Edge g:id="3692"><directedNode orientation="-" x:href="#3687"/><directedNode orientation="+" x:href="#3688"/></Edge>
<Edge g:id="3693"><directedNode orientation="-" x:href="#3688"/><directedNode orientation="+" x:href="#3689"/></Edge>
<Edge g:id="3694"><directedNode orientation="-" x:href="#3689"/><directedNode orientation="+" x:href="#2421"/></Edge>
<Edge g:id="3699"><directedNode orientation="-" x:href="#2425"/><directedNode orientation="+" x:href="#3695"/></Edge>
<Edge g:id="3700"><directedNode orientation="-" x:href="#3695"/><directedNode orientation="+" x:href="#3696"/></Edge>
<Edge g:id="3701"><directedNode orientation="-" x:href="#3696"/><directedNode orientation="+" x:href="#3697"/></Edge>
<Edge g:id="3702"><directedNode orientation="-" x:href="#3697"/><directedNode orientation="+" x:href="#3698"/></Edge>
<Edge g:id="3703"><directedNode orientation="-" x:href="#3698"/><directedNode orientation="+" x:href="#2426"/></Edge>
<Edge g:id="3708"><directedNode orientation="-" x:href="#2430"/><directedNode orientation="+" x:href="#3704"/></Edge>
<Edge g:id="3709"><directedNode orientation="-" x:href="#3704"/><directedNode orientation="+" x:href="#3705"/></Edge>
<Edge g:id="3710"><directedNode orientation="-" x:href="#3705"/><directedNode orientation="+" x:href="#3706"/></Edge>
<Edge g:id="3711"><directedNode orientation="-" x:href="#3706"/><directedNode orientation="+" x:href="#3707"/></Edge>
<Edge g:id="3712"><directedNode orientation="-" x:href="#3707"/><directedNode orientation="+" x:href="#2431"/></Edge>
<Edge g:id="3717"><directedNode orientation="-" x:href="#2435"/><directedNode orientation="+" x:href="#3713"/></Edge>
<Edge g:id="3718"><directedNode orientation="-" x:href="#3713"/><directedNode orientation="+" x:href="#3714"/></Edge>
<Edge g:id="3719"><directedNode orientation="-" x:href="#3714"/><directedNode orientation="+" x:href="#3715"/></Edge>
<Edge g:id="3720"><directedNode orientation="-" x:href="#3715"/><directedNode orientation="+" x:href="#3716"/></Edge>
<Edge g:id="3721"><directedNode orientation="-" x:href="#3716"/><directedNode orientation="+" x:href="#2436"/></Edge>
<Edge g:id="3726"><directedNode orientation="-" x:href="#2440"/><directedNode orientation="+" x:href="#3722"/></Edge>
<Edge g:id="3727"><directedNode orientation="-" x:href="#3722"/><directedNode orientation="+" x:href="#3723"/></Edge>
<Edge g:id="3728"><directedNode orientation="-" x:href="#3723"/><directedNode orientation="+" x:href="#3724"/></Edge>
<Edge g:id="3729"><directedNode orientation="-" x:href="#3724"/><directedNode orientation="+" x:href="#3725"/></Edge>
<Edge g:id="3730"><directedNode orientation="-" x:href="#3725"/><directedNode orientation="+" x:href="#2441"/></Edge>
<Edge g:id="3735"><directedNode orientation="-" x:href="#2445"/><directedNode orientation="+" x:href="#3731"/></Edge>
<Edge g:id="3736"><directedNode orientation="-" x:href="#3731"/><directedNode orientation="+" x:href="#3732"/></Edge>
<Edge g:id="3737"><directedNode orientation="-" x:href="#3732"/><directedNode orientation="+" x:href="#3733"/></Edge>
<Edge g:id="3738"><directedNode orientation="-" x:href="#3733"/><directedNode orientation="+" x:href="#3734"/></Edge>
<Edge g:id="3739"><directedNode orientation="-" x:href="#3734"/><directedNode orientation="+" x:href="#2446"/></Edge>
<Edge g:id="3744"><directedNode orientation="-" x:href="#2450"/><directedNode orientation="+" x:href="#3740"/></Edge>
<Edge g:id="3745"><directedNode orientation="-" x:href="#3740"/><directedNode orientation="+" x:href="#3741"/></Edge>
<Edge g:id="3746"><directedNode orientation="-" x:href="#3741"/><directedNode orientation="+" x:href="#3742"/></Edge>
<Edge g:id="3747"><directedNode orientation="-" x:href="#3742"/><directedNode orientation="+" x:href="#3743"/></Edge>
<Edge g:id="3748"><directedNode orientation="-" x:href="#3743"/><directedNode orientation="+" x:href="#2451"/></Edge>
<Edge g:id="3753"><directedNode orientation="-" x:href="#2455"/><directedNode orientation="+" x:href="#3749"/></Edge>
<Edge g:id="3754"><directedNode orientation="-" x:href="#3749"/><directedNode orientation="+" x:href="#3750"/></Edge>
<Edge g:id="3755"><directedNode orientation="-" x:href="#3750"/><directedNode orientation="+" x:href="#3751"/></Edge>
<Edge g:id="3756"><directedNode orientation="-" x:href="#3751"/><directedNode orientation="+" x:href="#3752"/></Edge>
<Edge g:id="3757"><directedNode orientation="-" x:href="#3752"/><directedNode orientation="+" x:href="#2456"/></Edge>
<Edge g:id="3762"><directedNode orientation="-" x:href="#2460"/><directedNode orientation="+" x:href="#3758"/></Edge>
<Edge g:id="3763"><directedNode orientation="-" x:href="#3758"/><directedNode orientation="+" x:href="#3759"/></Edge>
<Edge g:id="3764"><directedNode orientation="-" x:href="#3759"/><directedNode orientation="+" x:href="#3760"/></Edge>
<Edge g:id="3765"><directedNode orientation="-" x:href="#3760"/><directedNode orientation="+" x:href="#3761"/></Edge>
<Edge g:id="3766"><directedNode orientation="-" x:href="#3761"/><directedNode orientation="+" x:href="#2461"/></Edge>
<Edge g:id="3771"><directedNode orientation="-" x:href="#2465"/><directedNode orientation="+" x:href="#3767"/></Edge>
<Edge g:id="3772"><directedNode orientation="-" x:href="#3767"/><directedNode orientation="+" x:href="#3768"/></Edge>
<Edge g:id="3773"><directedNode orientation="-" x:href="#3768"/><directedNode orientation="+" x:href="#3769"/></Edge>
<Edge g:id="3774"><directedNode orientation="-" x:href="#3769"/><directedNode orientation="+" x:href="#3770"/></Edge>
<Edge g:id="3775"><directedNode orientation="-" x:href="#3770"/><directedNode orientation="+" x:href="#2466"/></Edge>
<Edge g:id="3780"><directedNode orientation="-" x:href="#2470"/><directedNode orientation="+" x:href="#3776"/></Edge>
<Edge g:id="3781"><directedNode orientation="-" x:href="#3776"/><directedNode orientation="+" x:href="#3777"/></Edge>
<Edge g:id="3782"><directedNode orientation="-" x:href="#3777"/><directedNode orientation="+" x:href="#3778"/></Edge>
<Edge g:id="3783"><directedNode orientation="-" x:href="#3778"/><directedNode orientation="+" x:href="#3779"/></Edge>
<Edge g:id="3784"><directedNode orientation="-" x:href="#3779"/><directedNode orientation="+" x:href="#2471"/></Edge>
<Edge g:id="3789"><directedNode orientation="-" x:href="#2475"/><directedNode orientation="+" x:href="#3785"/></Edge>
<Edge g:id="3790"><directedNode orientation="-" x:href="#3785"/><directedNode orientation="+" x:href="#3786"/></Edge>
<Edge g:id="3791"><directedNode orientation="-" x:href="#3786"/><directedNode orientation="+" x:href="#3787"/></Edge>
<Edge g:id="3792"><directedNode orientation="-" x:href="#3787"/><directedNode orientation="+" x:href="#3788"/></Edge>
<Edge g:id="3793"><directedNode orientation="-" x:href="#3788"/><directedNode orientation="+" x:href="#2476"/></Edge>
<Edge g:id="3798"><directedNode orientation="-" x:href="#2480"/><directedNode orientation="+" x:href="#3794"/></Edge>
<Edge g:id="3799"><directedNode orientation="-" x:href="#3794"/><directedNode orientation="+" x:href="#3795"/></Edge>
<Edge g:id="3800"><directedNode orientation="-" x:href="#3795"/><directedNode orientation="+" x:href="#3796"/></Edge>
<Edge g:id="3801"><directedNode orientation="-" x:href="#3796"/><directedNode orientation="+" x:href="#3797"/></Edge>
<Edge g:id="3802"><directedNode orientation="-" x:href="#3797"/><directedNode orientation="+" x:href="#2481"/></Edge>
<Edge g:id="3807"><directedNode orientation="-" x:href="#2485"/><directedNode orientation="+" x:href="#3803"/></Edge>
<Edge g:id="3808"><directedNode orientation="-" x:href="#3803"/><directedNode orientation="+" x:href="#3804"/></Edge>
<Edge g:id="3809"><directedNode orientation="-" x:href="#3804"/><directedNode orientation="+" x:href="#3805"/></Edge>
<Edge g:id="3810"><directedNode orientation="-" x:href="#3805"/><directedNode orientation="+" x:href="#3806"/></Edge>
<Edge g:id="3811"><directedNode orientation="-" x:href="#3806"/><directedNode orientation="+" x:href="#2486"/></Edge>
<Edge g:id="3816"><directedNode orientation="-" x:href="#2490"/><directedNode orientation="+" x:href="#3812"/></Edge>
<Edge g:id="3817"><directedNode orientation="-" x:href="#3812"/><directedNode orientation="+" x:href="#3813"/></Edge>
<Edge g:id="3818"><directedNode orientation="-" x:href="#3813"/><directedNode orientation="+" x:href="#3814"/></Edge>
<Edge g:id="3819"><directedNode orientation="-" x:href="#3814"/><directedNode orientation="+" x:href="#3815"/></Edge>
<Edge g:id="3820"><directedNode orientation="-" x:href="#3815"/><directedNode orientation="+" x:href="#2491"/></Edge>
<Edge g:id="3825"><directedNode orientation="-" x:href="#2495"/><directedNode orientation="+" x:href="#3821"/></Edge>
<Edge g:id="3826"><directedNode orientation="-" x:href="#3821"/><directedNode orientation="+" x:href="#3822"/></Edge>
<Edge g:id="3827"><directedNode orientation="-" x:href="#3822"/><directedNode orientation="+" x:href="#3823"/></Edge>
<Edge g:id="3828"><directedNode orientation="-" x:href="#3823"/><directedNode orientation="+" x:href="#3824"/></Edge>
<Edge g:id="3829"><directedNode orientation="-" x:href="#3824"/><directedNode orientation="+" x:href="#2496"/></Edge>
<Edge g:id="3834"><directedNode orientation="-" x:href="#2500"/><directedNode orientation="+" x:href="#3830"/></Edge>
<Edge g:id="3835"><directedNode orientation="-" x:href="#3830"/><directedNode orientation="+" x:href="#3831"/></Edge>
<Edge g:id="3836"><directedNode orientation="-" x:href="#3831"/><directedNode orientation="+" x:href="#3832"/></Edge>
<Edge g:id="3837"><directedNode orientation="-" x:href="#3832"/><directedNode orientation="+" x:href="#3833"/></Edge>
<Edge g:id="3838"><directedNode orientation="-" x:href="#3833"/><directedNode orientation="+" x:href="#2501"/></Edge>
<Edge g:id="3843"><directedNode orientation="-" x:href="#2505"/><directedNode orientation="+" x:href="#3839"/></Edge>
<Edge g:id="3844"><directedNode orientation="-" x:href="#3839"/><directedNode orientation="+" x:href="#3840"/></Edge>
<Edge g:id="3845"><directedNode orientation="-" x:href="#3840"/><directedNode orientation="+" x:href="#3841"/></Edge>
<Edge g:id="3846"><directedNode orientation="-" x:href="#3841"/><directedNode orientation="+" x:href="#3842"/></Edge>
<Edge g:id="3847"><directedNode orientation="-" x:href="#3842"/><directedNode orientation="+" x:href="#2506"/></Edge>
<Edge g:id="3852"><directedNode orientation="-" x:href="#2510"/><directedNode orientation="+" x:href="#3848"/></Edge>
<Edge g:id="3853"><directedNode orientation="-" x:href="#3848"/><directedNode orientation="+" x:href="#3849"/></Edge>
<Edge g:id="3854"><directedNode orientation="-" x:href="#3849"/><directedNode orientation="+" x:href="#3850"/></Edge>
<Edge g:id="3855"><directedNode orientation="-" x:href="#3850"/><directedNode orientation="+" x:href="#3851"/></Edge>
<Edge g:id="3856"><directedNode orientation="-" x:href="#3851"/><directedNode orientation="+" x:href="#2511"/></Edge>
<Edge g:id="3863"><directedNode orientation="-" x:href="#2515"/><directedNode orientation="+" x:href="#3857"/></Edge>
<Edge g:id="3864"><directedNode orientation="-" x:href="#3857"/><directedNode orientation="+" x:href="#3858"/></Edge>
<Edge g:id="3865"><directedNode orientation="-" x:href="#3858"/><directedNode orientation="+" x:href="#3859"/></Edge>
<Edge g:id="3866"><directedNode orientation="-" x:href="#3859"/><directedNode orientation="+" x:href="#3860"/></Edge>
<Edge g:id="3867"><directedNode orientation="-" x:href="#3860"/><directedNode orientation="+" x:href="#3861"/></Edge>
<Edge g:id="3868"><directedNode orientation="-" x:href="#3861"/><directedNode orientation="+" x:href="#3862"/></Edge>
<Edge g:id="3869"><directedNode orientation="-" x:href="#3862"/><directedNode orientation="+" x:href="#2516"/></Edge>
<Edge g:id="3876"><directedNode orientation="-" x:href="#2520"/><directedNode orientation="+" x:href="#3870"/></Edge>
<Edge g:id="3877"><directedNode orientation="-" x:href="#3870"/><directedNode orientation="+" x:href="#3871"/></Edge>
<Edge g:id="3878"><directedNode orientation="-" x:href="#3871"/><directedNode orientation="+" x:href="#3872"/></Edge>
<Edge g:id="3879"><directedNode orientation="-" x:href="#3872"/><directedNode orientation="+" x:href="#3873"/></Edge>
<Edge g:id="3880"><directedNode orientation="-" x:href="#3873"/><directedNode orientation="+" x:href="#3874"/></Edge>
<Edge g:id="3881"><directedNode orientation="-" x:href="#3874"/><directedNode orientation="+" x:href="#3875"/></Edge>
<Edge g:id="3882"><directedNode orientation="-" x:href="#3875"/><directedNode orientation="+" x:href="#2521"/></Edge>
<Edge g:id="3889"><directedNode orientation="-" x:href="#2525"/><directedNode orientation="+" x:href="#3883"/></Edge>
<Edge g:id="3890"><directedNode orientation="-" x:href="#3883"/><directedNode orientation="+" x:href="#3884"/></Edge>
<Edge g:id="3891"><directedNode orientation="-" x:href="#3884"/><directedNode orientation="+" x:href="#3885"/></Edge>
<Edge g:id="3892"><directedNode orientation="-" x:href="#3885"/><directedNode orientation="+" x:href="#3886"/></Edge>
<Edge g:id="3893"><directedNode orientation="-" x:href="#3886"/><directedNode orientation="+" x:href="#3887"/></Edge>
<Edge g:id="3894"><directedNode orientation="-" x:href="#3887"/><directedNode orientation="+" x:href="#3888"/></Edge>
<Edge g:id="3895"><directedNode orientation="-" x:href="#3888"/><directedNode orientation="+" x:href="#2526"/></Edge>
<Edge g:id="3902"><directedNode orientation="-" x:href="#2530"/><directedNode orientation="+" x:href="#3896"/></Edge>
<Edge g:id="3903"><directedNode orientation="-" x:href="#3896"/><directedNode orientation="+" x:href="#3897"/></Edge>
<Edge g:id="3904"><directedNode orientation="-" x:href="#3897"/><directedNode orientation="+" x:href="#3898"/></Edge>
<Edge g:id="3905"><directedNode orientation="-" x:href="#3898"/><directedNode orientation="+" x:href="#3899"/></Edge>
<Edge g:id="3906"><directedNode orientation="-" x:href="#3899"/><directedNode orientation="+" x:href="#3900"/></Edge>
<Edge g:id="3907"><directedNode orientation="-" x:href="#3900"/><directedNode orientation="+" x:href="#3901"/></Edge>
<Edge g:id="3908"><directedNode orientation="-" x:href="#3901"/><directedNode orientation="+" x:href="#2531"/></Edge>
<Edge g:id="3914"><directedNode orientation="-" x:href="#2535"/><directedNode orientation="+" x:href="#3909"/></Edge>
<Edge g:id="3915"><directedNode orientation="-" x:href="#3909"/><directedNode orientation="+" x:href="#3910"/></Edge>
<Edge g:id="3916"><directedNode orientation="-" x:href="#3910"/><directedNode orientation="+" x:href="#3911"/></Edge>
<Edge g:id="3917"><directedNode orientation="-" x:href="#3911"/><directedNode orientation="+" x:href="#3912"/></Edge>
<Edge g:id="3918"><directedNode orientation="-" x:href="#3912"/><directedNode orientation="+" x:href="#3913"/></Edge>
<Edge g:id="3919"><directedNode orientation="-" x:href="#3913"/><directedNode orientation="+" x:href="#2536"/></Edge>
<Edge g:id="3924"><directedNode orientation="-" x:href="#2540"/><directedNode orientation="+" x:href="#3920"/></Edge>
<Edge g:id="3925"><directedNode orientation="-" x:href="#3920"/><directedNode orientation="+" x:href="#3921"/></Edge>
<Edge g:id="3926"><directedNode orientation="-" x:href="#3921"/><directedNode orientation="+" x:href="#3922"/></Edge>
<Edge g:id="3927"><directedNode orientation="-" x:href="#3922"/><directedNode orientation="+" x:href="#3923"/></Edge>
<Edge g:id="3928"><directedNode orientation="-" x:href="#3923"/><directedNode orientation="+" x:href="#2541"/></Edge>
<Edge g:id="3933"><directedNode orientation="-" x:href="#2545"/><directedNode orientation="+" x:href="#3929"/></Edge>
<Edge g:id="3934"><directedNode orientation="-" x:href="#3929"/><directedNode orientation="+" x:href="#3930"/></Edge>
<Edge g:id="3935"><directedNode orientation="-" x:href="#3930"/><directedNode orientation="+" x:href="#3931"/></Edge>
<Edge g:id="3936"><directedNode orientation="-" x:href="#3931"/><directedNode orientation="+" x:href="#3932"/></Edge>
<Edge g:id="3937"><directedNode orientation="-" x:href="#3932"/><directedNode orientation="+" x:href="#2546"/></Edge>
<Edge g:id="3944"><directedNode orientation="-" x:href="#2550"/><directedNode orientation="+" x:href="#3938"/></Edge>
<Edge g:id="3945"><directedNode orientation="-" x:href="#3938"/><directedNode orientation="+" x:href="#3939"/></Edge>
<Edge g:id="3946"><directedNode orientation="-" x:href="#3939"/><directedNode orientation="+" x:href="#3940"/></Edge>
<Edge g:id="3947"><directedNode orientation="-" x:href="#3940"/><directedNode orientation="+" x:href="#3941"/></Edge>
<Edge g:id="3948"><directedNode orientation="-" x:href="#3941"/><directedNode orientation="+" x:href="#3942"/></Edge>
<Edge g:id="3949"><directedNode orientation="-" x:href="#3942"/><directedNode orientation="+" x:href="#3943"/></Edge>
<Edge g:id="3950"><directedNode orientation="-" x:href="#3943"/><directedNode orientation="+" x:href="#2551"/></Edge>
<Edge g:id="3955"><directedNode orientation="-" x:href="#2555"/><directedNode orientation="+" x:href="#3951"/></Edge>
<Edge g:id="3956"><directedNode orientation="-" x:href="#3951"/><directedNode orientation="+" x:href="#3952"/></Edge>
<Edge g:id="3957"><directedNode orientation="-" x:href="#3952"/><directedNode orientation="+" x:href="#3953"/></Edge>
<Edge g:id="3958"><directedNode orientation="-" x:href="#3953"/><directedNode orientation="+" x:href="#3954"/></Edge>
<Edge g:id="3959"><directedNode orientation="-" x:href="#3954"/><directedNode orientation="+" x:href="#2556"/></Edge>
<Edge g:id="3964"><directedNode orientation="-" x:href="#2560"/><directedNode orientation="+" x:href="#3960"/></Edge>
<Edge g:id="3965"><directedNode orientation="-" x:href="#3960"/><directedNode orientation="+" x:href="#3961"/></Edge>
<Edge g:id="3966"><directedNode orientation="-" x:href="#3961"/><directedNode orientation="+" x:href="#3962"/></Edge>
<Edge g:id="3967"><directedNode orientation="-" x:href="#3962"/><directedNode orientation="+" x:href="#3963"/></Edge>
<Edge g:id="3968"><directedNode orientation="-" x:href="#3963"/><directedNode orientation="+" x:href="#2561"/></Edge>
<Edge g:id="3973"><directedNode orientation="-" x:href="#2565"/><directedNode orientation="+" x:href="#3969"/></Edge>
<Edge g:id="3974"><directedNode orientation="-" x:href="#3969"/><directedNode orientation="+" x:href="#3970"/></Edge>
<Edge g:id="3975"><directedNode orientation="-" x:href="#3970"/><directedNode orientation="+" x:href="#3971"/></Edge>
<Edge g:id="3976"><directedNode orientation="-" x:href="#3971"/><directedNode orientation="+" x:href="#3972"/></Edge>
<Edge g:id="3977"><directedNode orientation="-" x:href="#3972"/><directedNode orientation="+" x:href="#2566"/></Edge>
<Edge g:id="3982"><directedNode orientation="-" x:href="#2570"/><directedNode orientation="+" x:href="#3978"/></Edge>
<Edge g:id="3983"><directedNode orientation="-" x:href="#3978"/><directedNode orientation="+" x:href="#3979"/></Edge>
<Edge g:id="3984"><directedNode orientation="-" x:href="#3979"/><directedNode orientation="+" x:href="#3980"/></Edge>
<Edge g:id="3985"><directedNode orientation="-" x:href="#3980"/><directedNode orientation="+" x:href="#3981"/></Edge>
<Edge g:id="3986"><directedNode orientation="-" x:href="#3981"/><directedNode orientation="+" x:href="#2571"/></Edge>
<Edge g:id="3991"><directedNode orientation="-" x:href="#2575"/><directedNode orientation="+" x:href="#3987"/></Edge>
<Edge g:id="3992"><directedNode orientation="-" x:href="#3987"/><directedNode orientation="+" x:href="#3988"/></Edge>
<Edge g:id="3993"><directedNode orientation="-" x:href="#3988"/><directedNode orientation="+" x:href="#3989"/></Edge>
<Edge g:id="3994"><directedNode orientation="-" x:href="#3989"/><directedNode orientation="+" x:href="#3990"/></Edge>
<Edge g:id="3995"><directedNode orientation="-" x:href="#3990"/><directedNode orientation="+" x:href="#2576"/></Edge>
<Edge g:id="4000"><directedNode orientation="-" x:href="#2580"/><directedNode orientation="+" x:href="#3996"/></Edge>
<Edge g:id="4001"><directedNode orientation="-" x:href="#3996"/><directedNode orientation="+" x:href="#3997"/></Edge>
<Edge g:id="4002"><directedNode orientation="-" x:href="#3997"/><directedNode orientation="+" x:href="#3998"/></Edge>
<Edge g:id="4003"><directedNode orientation="-" x:href="#3998"/><directedNode orientation="+" x:href="#3999"/></Edge>
<Edge g:id="4004"><directedNode orientation="-" x:href="#3999"/><directedNode orientation="+" x:href="#2581"/></Edge>
<Edge g:id="4009"><directedNode orientation="-" x:href="#2585"/><directedNode orientation="+" x:href="#4005"/></Edge>
<Edge g:id="4010"><directedNode orientation="-" x:href="#4005"/><directedNode orientation="+" x:href="#4006"/></Edge>
<Edge g:id="4011"><directedNode orientation="-" x:href="#4006"/><directedNode orientation="+" x:href="#4007"/></Edge>
<Edge g:id="4012"><directedNode orientation="-" x:href="#4007"/><directedNode orientation="+" x:href="#4008"/></Edge>
<Edge g:id="4013"><directedNode orientation="-" x:href="#4008"/><directedNode orientation="+" x:href="#2586"/></Edge>
<Edge g:id="4020"><directedNode orientation="-" x:href="#2590"/><directedNode orientation="+" x:href="#4014"/></Edge>
<Edge g:id="4021"><directedNode orientation="-" x:href="#4014"/><directedNode orientation="+" x:href="#4015"/></Edge>
<Edge g:id="4022"><directedNode orientation="-" x:href="#4015"/><directedNode orientation="+" x:href="#4016"/></Edge>
<Edge g:id="4023"><directedNode orientation="-" x:href="#4016"/><directedNode orientation="+" x:href="#4017"/></Edge>
<Edge g:id="4024"><directedNode orientation="-" x:href="#4017"/><directedNode orientation="+" x:href="#4018"/></Edge>
<Edge g:id="4025"><directedNode orientation="-" x:href="#4018"/><directedNode orientation="+" x:href="#4019"/></Edge>
<Edge g:id="4026"><directedNode orientation="-" x:href="#4019"/><directedNode orientation="+" x:href="#2591"/></Edge>
<Edge g:id="4031"><directedNode orientation="-" x:href="#2595"/><directedNode orientation="+" x:href="#4027"/></Edge>
<Edge g:id="4032"><directedNode orientation="-" x:href="#4027"/><directedNode orientation="+" x:href="#4028"/></Edge>
<Edge g:id="4033"><directedNode orientation="-" x:href="#4028"/><directedNode orientation="+" x:href="#4029"/></Edge>
<Edge g:id="4034"><directedNode orientation="-" x:href="#4029"/><directedNode orientation="+" x:href="#4030"/></Edge>
<Edge g:id="4035"><directedNode orientation="-" x:href="#4030"/><directedNode orientation="+" x:href="#2596"/></Edge>
<Edge g:id="4042"><directedNode orientation="-" x:href="#2600"/><directedNode orientation="+" x:href="#4036"/></Edge>
<Edge g:id="4043"><directedNode orientation="-" x:href="#4036"/><directedNode orientation="+" x:href="#4037"/></Edge>
<Edge g:id="4044"><directedNode orientation="-" x:href="#4037"/><directedNode orientation="+" x:href="#4038"/></Edge>
<Edge g:id="4045"><directedNode orientation="-" x:href="#4038"/><directedNode orientation="+" x:href="#4039"/></Edge>
<Edge g:id="4046"><directedNode orientation="-" x:href="#4039"/><directedNode orientation="+" x:href="#4040"/></Edge>
<Edge g:id="4047"><directedNode orientation="-" x:href="#4040"/><directedNode orientation="+" x:href="#4041"/></Edge>
<Edge g:id="4048"><directedNode orientation="-" x:href="#4041"/><directedNode orientation="+" x:href="#2601"/></Edge>
<Edge g:id="4055"><directedNode orientation="-" x:href="#2605"/><directedNode orientation="+" x:href="#4049"/></Edge>
<Edge g:id="4056"><directedNode orientation="-" x:href="#4049"/><directedNode orientation="+" x:href="#4050"/></Edge>
<Edge g:id="4057"><directedNode orientation="-" x:href="#4050"/><directedNode orientation="+" x:href="#4051"/></Edge>
<Edge g:id="4058"><directedNode orientation="-" x:href="#4051"/><directedNode orientation="+" x:href="#4052"/></Edge>
<Edge g:id="4059"><directedNode orientation="-" x:href="#4052"/><directedNode orientation="+" x:href="#4053"/></Edge>
<Edge g:id="4060"><directedNode orientation="-" x:href="#4053"/><directedNode orientation="+" x:href="#4054"/></Edge>
<Edge g:id="4061"><directedNode orientation="-" x:href="#4054"/><directedNode orientation="+" x:href="#2606"/></Edge>
<Edge g:id="4066"><directedNode orientation="-" x:href="#2610"/><directedNode orientation="+" x:href="#4062"/></Edge>
<Edge g:id="4067"><directedNode orientation="-" x:href="#4062"/><directedNode orientation="+" x:href="#4063"/></Edge>
<Edge g:id="4068"><directedNode orientation="-" x:href="#4063"/><directedNode orientation="+" x:href="#4064"/></Edge>
<Edge g:id="4069"><directedNode orientation="-" x:href="#4064"/><directedNode orientation="+" x:href="#4065"/></Edge>
<Edge g:id="4070"><directedNode orientation="-" x:href="#4065"/><directedNode orientation="+" x:href="#2611"/></Edge>
<Edge g:id="4077"><directedNode orientation="-" x:href="#2615"/><directedNode orientation="+" x:href="#4071"/></Edge>
<Edge g:id="4078"><directedNode orientation="-" x:href="#4071"/><directedNode orientation="+" x:href="#4072"/></Edge>
<Edge g:id="4079"><directedNode orientation="-" x:href="#4072"/><directedNode orientation="+" x:href="#4073"/></Edge>
<Edge g:id="4080"><directedNode orientation="-" x:href="#4073"/><directedNode orientation="+" x:href="#4074"/></Edge>
<Edge g:id="4081"><directedNode orientation="-" x:href="#4074"/><directedNode orientation="+" x:href="#4075"/></Edge>
<Edge g:id="4082"><directedNode orientation="-" x:href="#4075"/><directedNode orientation="+" x:href="#4076"/></Edge>
<Edge g:id="4083"><directedNode orientation="-" x:href="#4076"/><directedNode orientation="+" x:href="#2616"/></Edge>
<Edge g:id="4088"><directedNode orientation="-" x:href="#2620"/><directedNode orientation="+" x:href="#4084"/></Edge>
<Edge g:id="4089"><directedNode orientation="-" x:href="#4084"/><directedNode orientation="+" x:href="#4085"/></Edge>
<Edge g:id="4090"><directedNode orientation="-" x:href="#4085"/><directedNode orientation="+" x:href="#4086"/></Edge>
<Edge g:id="4091"><directedNode orientation="-" x:href="#4086"/><directedNode orientation="+" x:href="#4087"/></Edge>
<Edge g:id="4092"><directedNode orientation="-" x:href="#4087"/><directedNode orientation="+" x:href="#2621"/></Edge>
<Edge g:id="4097"><directedNode orientation="-" x:href="#2625"/><directedNode orientation="+" x:href="#4093"/></Edge>
<Edge g:id="4098"><directedNode orientation="-" x:href="#4093"/><directedNode orientation="+" x:href="#4094"/></Edge>
<Edge g:id="4099"><directedNode orientation="-" x:href="#4094"/><directedNode orientation="+" x:href="#4095"/></Edge>
<Edge g:id="4100"><directedNode orientation="-" x:href="#4095"/><directedNode orientation="+" x:href="#4096"/></Edge>
<Edge g:id="4101"><directedNode orientation="-" x:href="#4096"/><directedNode orientation="+" x:href="#2626"/></Edge>
<Edge g:id="4108"><directedNode orientation="-" x:href="#2630"/><directedNode orientation="+" x:href="#4102"/></Edge>
<Edge g:id="4109"><directedNode orientation="-" x:href="#4102"/><directedNode orientation="+" x:href="#4103"/></Edge>
<Edge g:id="4110"><directedNode orientation="-" x:href="#4103"/><directedNode orientation="+" x:href="#4104"/></Edge>
<Edge g:id="4111"><directedNode orientation="-" x:href="#4104"/><directedNode orientation="+" x:href="#4105"/></Edge>
<Edge g:id="4112"><directedNode orientation="-" x:href="#4105"/><directedNode orientation="+" x:href="#4106"/></Edge>
<Edge g:id="4113"><directedNode orientation="-" x:href="#4106"/><directedNode orientation="+" x:href="#4107"/></Edge>
<Edge g:id="4114"><directedNode orientation="-" x:href="#4107"/><directedNode orientation="+" x:href="#2631"/></Edge>
<Edge g:id="4119"><directedNode orientation="-" x:href="#2635"/><directedNode orientation="+" x:href="#4115"/></Edge>
<Edge g:id="4120"><directedNode orientation="-" x:href="#4115"/><directedNode orientation="+" x:href="#4116"/></Edge>
<Edge g:id="4121"><directedNode orientation="-" x:href="#4116"/><directedNode orientation="+" x:href="#4117"/></Edge>
<Edge g:id="4122"><directedNode orientation="-" x:href="#4117"/><directedNode orientation="+" x:href="#4118"/></Edge>
<Edge g:id="4123"><directedNode orientation="-" x:href="#4118"/><directedNode orientation="+" x:href="#2636"/></Edge>
<Edge g:id="4128"><directedNode orientation="-" x:href="#2640"/><directedNode orientation="+" x:href="#4124"/></Edge>
<Edge g:id="4129"><directedNode orientation="-" x:href="#4124"/><directedNode orientation="+" x:href="#4125"/></Edge>
<Edge g:id="4130"><directedNode orientation="-" x:href="#4125"/><directedNode orientation="+" x:href="#4126"/></Edge>
<Edge g:id="4131"><directedNode orientation="-" x:href="#4126"/><directedNode orientation="+" x:href="#4127"/></Edge>
<Edge g:id="4132"><directedNode orientation="-" x:href="#4127"/><directedNode orientation="+" x:href="#2641"/></Edge>
<Edge g:id="4137"><directedNode orientation="-" x:href="#2645"/><directedNode orientation="+" x:href="#4133"/></Edge>
<Edge g:id="4138"><directedNode orientation="-" x:href="#4133"/><directedNode orientation="+" x:href="#4134"/></Edge>
<Edge g:id="4139"><directedNode orientation="-" x:href="#4134"/><directedNode orientation="+" x:href="#4135"/></Edge>
<Edge g:id="4140"><directedNode orientation="-" x:href="#4135"/><directedNode orientation="+" x:href="#4136"/></Edge>
<Edge g:id="4141"><directedNode orientation="-" x:href="#4136"/><directedNode orientation="+" x:href="#2646"/></Edge>
<Edge g:id="4146"><directedNode orientation="-" x:href="#2650"/><directedNode orientation="+" x:href="#4142"/></Edge>
<Edge g:id="4147"><directedNode orientation="-" x:href="#4142"/><directedNode orientation="+" x:href="#4143"/></Edge>
<Edge g:id="4148"><directedNode orientation="-" x:href="#4143"/><directedNode orientation="+" x:href="#4144"/></Edge>
<Edge g:id="4149"><directedNode orientation="-" x:href="#4144"/><directedNode orientation="+" x:href="#4145"/></Edge>
<Edge g:id="4150"><directedNode orientation="-" x:href="#4145"/><directedNode orientation="+" x:href="#2651"/></Edge>
<Edge g:id="4155"><directedNode orientation="-" x:href="#2655"/><directedNode orientation="+" x:href="#4151"/></Edge>
<Edge g:id="4156"><directedNode orientation="-" x:href="#4151"/><directedNode orientation="+" x:href="#4152"/></Edge>
<Edge g:id="4157"><directedNode orientation="-" x:href="#4152"/><directedNode orientation="+" x:href="#4153"/></Edge>
<Edge g:id="4158"><directedNode orientation="-" x:href="#4153"/><directedNode orientation="+" x:href="#4154"/></Edge>
<Edge g:id="4159"><directedNode orientation="-" x:href="#4154"/><directedNode orientation="+" x:href="#2656"/></Edge>
<Edge g:id="4164"><directedNode orientation="-" x:href="#2660"/><directedNode orientation="+" x:href="#4160"/></Edge>
<Edge g:id="4165"><directedNode orientation="-" x:href="#4160"/><directedNode orientation="+" x:href="#4161"/></Edge>
<Edge g:id="4166"><directedNode orientation="-" x:href="#4161"/><directedNode orientation="+" x:href="#4162"/></Edge>
<Edge g:id="4167"><directedNode orientation="-" x:href="#4162"/><directedNode orientation="+" x:href="#4163"/></Edge>
<Edge g:id="4168"><directedNode orientation="-" x:href="#4163"/><directedNode orientation="+" x:href="#2661"/></Edge>
<Edge g:id="4175"><directedNode orientation="-" x:href="#2665"/><directedNode orientation="+" x:href="#4169"/></Edge>
<Edge g:id="4176"><directedNode orientation="-" x:href="#4169"/><directedNode orientation="+" x:href="#4170"/></Edge>
<Edge g:id="4177"><directedNode orientation="-" x:href="#4170"/><directedNode orientation="+" x:href="#4171"/></Edge>
<Edge g:id="4178"><directedNode orientation="-" x:href="#4171"/><directedNode orientation="+" x:href="#4172"/></Edge>
<Edge g:id="4179"><directedNode orientation="-" x:href="#4172"/><directedNode orientation="+" x:href="#4173"/></Edge>
<Edge g:id="4180"><directedNode orientation="-" x:href="#4173"/><directedNode orientation="+" x:href="#4174"/></Edge>
<Edge g:id="4181"><directedNode orientation="-" x:href="#4174"/><directedNode orientation="+" x:href="#2666"/></Edge>
<Edge g:id="4186"><directedNode orientation="-" x:href="#2670"/><directedNode orientation="+" x:href="#4182"/></Edge>
<Edge g:id="4187"><directedNode orientation="-" x:href="#4182"/><directedNode orientation="+" x:href="#4183"/></Edge>
<Edge g:id="4188"><directedNode orientation="-" x:href="#4183"/><directedNode orientation="+" x:href="#4184"/></Edge>
<Edge g:id="4189"><directedNode orientation="-" x:href="#4184"/><directedNode orientation="+" x:href="#4185"/></Edge>
<Edge g:id="4190"><directedNode orientation="-" x:href="#4185"/><directedNode orientation="+" x:href="#2671"/></Edge>
<Edge g:id="4195"><directedNode orientation="-" x:href="#2675"/><directedNode orientation="+" x:href="#4191"/></Edge>
<Edge g:id="4196"><directedNode orientation="-" x:href="#4191"/><directedNode orientation="+" x:href="#4192"/></Edge>
<Edge g:id="4197"><directedNode orientation="-" x:href="#4192"/><directedNode orientation="+" x:href="#4193"/></Edge>
<Edge g:id="4198"><directedNode orientation="-" x:href="#4193"/><directedNode orientation="+" x:href="#4194"/></Edge>
<Edge g:id="4199"><directedNode orientation="-" x:href="#4194"/><directedNode orientation="+" x:href="#2676"/></Edge>
<Edge g:id="4204"><directedNode orientation="-" x:href="#2680"/><directedNode orientation="+" x:href="#4200"/></Edge>
<Edge g:id="4205"><directedNode orientation="-" x:href="#4200"/><directedNode orientation="+" x:href="#4201"/></Edge>
<Edge g:id="4206"><directedNode orientation="-" x:href="#4201"/><directedNode orientation="+" x:href="#4202"/></Edge>
<Edge g:id="4207"><directedNode orientation="-" x:href="#4202"/><directedNode orientation="+" x:href="#4203"/></Edge>
<Edge g:id="4208"><directedNode orientation="-" x:href="#4203"/><directedNode orientation="+" x:href="#2681"/></Edge>
<Edge g:id="4213"><directedNode orientation="-" x:href="#2685"/><directedNode orientation="+" x:href="#4209"/></Edge>
<Edge g:id="4214"><directedNode orientation="-" x:href="#4209"/><directedNode orientation="+" x:href="#4210"/></Edge>
<Edge g:id="4215"><directedNode orientation="-" x:href="#4210"/><directedNode orientation="+" x:href="#4211"/></Edge>
<Edge g:id="4216"><directedNode orientation="-" x:href="#4211"/><directedNode orientation="+" x:href="#4212"/></Edge>
<Edge g:id="4217"><directedNode orientation="-" x:href="#4212"/><directedNode orientation="+" x:href="#2686"/></Edge>
<Edge g:id="4224"><directedNode orientation="-" x:href="#2690"/><directedNode orientation="+" x:href="#4218"/></Edge>
<Edge g:id="4225"><directedNode orientation="-" x:href="#4218"/><directedNode orientation="+" x:href="#4219"/></Edge>
<Edge g:id="4226"><directedNode orientation="-" x:href="#4219"/><directedNode orientation="+" x:href="#4220"/></Edge>
<Edge g:id="4227"><directedNode orientation="-" x:href="#4220"/><directedNode orientation="+" x:href="#4221"/></Edge>
<Edge g:id="4228"><directedNode orientation="-" x:href="#4221"/><directedNode orientation="+" x:href="#4222"/></Edge>
<Edge g:id="4229"><directedNode orientation="-" x:href="#4222"/><directedNode orientation="+" x:href="#4223"/></Edge>
<Edge g:id="4230"><directedNode orientation="-" x:href="#4223"/><directedNode orientation="+" x:href="#2691"/></Edge>
<Edge g:id="4237"><directedNode orientation="-" x:href="#2695"/><directedNode orientation="+" x:href="#4231"/></Edge>
<Edge g:id="4238"><directedNode orientation="-" x:href="#4231"/><directedNode orientation="+" x:href="#4232"/></Edge>
<Edge g:id="4239"><directedNode orientation="-" x:href="#4232"/><directedNode orientation="+" x:href="#4233"/></Edge>
<Edge g:id="4240"><directedNode orientation="-" x:href="#4233"/><directedNode orientation="+" x:href="#4234"/></Edge>
<Edge g:id="4241"><directedNode orientation="-" x:href="#4234"/><directedNode orientation="+" x:href="#4235"/></Edge>
<Edge g:id="4242"><directedNode orientation="-" x:href="#4235"/><directedNode orientation="+" x:href="#4236"/></Edge>
<Edge g:id="4243"><directedNode orientation="-" x:href="#4236"/><directedNode orientation="+" x:href="#2696"/></Edge>
<Edge g:id="4248"><directedNode orientation="-" x:href="#2700"/><directedNode orientation="+" x:href="#4244"/></Edge>
<Edge g:id="4249"><directedNode orientation="-" x:href="#4244"/><directedNode orientation="+" x:href="#4245"/></Edge>
<Edge g:id="4250"><directedNode orientation="-" x:href="#4245"/><directedNode orientation="+" x:href="#4246"/></Edge>
<Edge g:id="4251"><directedNode orientation="-" x:href="#4246"/><directedNode orientation="+" x:href="#4247"/></Edge>
<Edge g:id="4252"><directedNode orientation="-" x:href="#4247"/><directedNode orientation="+" x:href="#2701"/></Edge>
<Edge g:id="4257"><directedNode orientation="-" x:href="#2705"/><directedNode orientation="+" x:href="#4253"/></Edge>
<Edge g:id="4258"><directedNode orientation="-" x:href="#4253"/><directedNode orientation="+" x:href="#4254"/></Edge>
<Edge g:id="4259"><directedNode orientation="-" x:href="#4254"/><directedNode orientation="+" x:href="#4255"/></Edge>
<Edge g:id="4260"><directedNode orientation="-" x:href="#4255"/><directedNode orientation="+" x:href="#4256"/></Edge>
<Edge g:id="4261"><directedNode orientation="-" x:href="#4256"/><directedNode orientation="+" x:href="#2706"/></Edge>
<Edge g:id="4266"><directedNode orientation="-" x:href="#2710"/><directedNode orientation="+" x:href="#4262"/></Edge>
<Edge g:id="4267"><directedNode orientation="-" x:href="#4262"/><directedNode orientation="+" x:href="#4263"/></Edge>
<Edge g:id="4268"><directedNode orientation="-" x:href="#4263"/><directedNode orientation="+" x:href="#4264"/></Edge>
<Edge g:id="4269"><directedNode orientation="-" x:href="#4264"/><directedNode orientation="+" x:href="#4265"/></Edge>
<Edge g:id="4270"><directedNode orientation="-" x:href="#4265"/><directedNode orientation="+" x:href="#2711"/></Edge>
<Edge g:id="4275"><directedNode orientation="-" x:href="#2715"/><directedNode orientation="+" x:href="#4271"/></Edge>
<Edge g:id="4276"><directedNode orientation="-" x:href="#4271"/><directedNode orientation="+" x:href="#4272"/></Edge>
<Edge g:id="4277"><directedNode orientation="-" x:href="#4272"/><directedNode orientation="+" x:href="#4273"/></Edge>
<Edge g:id="4278"><directedNode orientation="-" x:href="#4273"/><directedNode orientation="+" x:href="#4274"/></Edge>
<Edge g:id="4279"><directedNode orientation="-" x:href="#4274"/><directedNode orientation="+" x:href="#2716"/></Edge>
<Edge g:id="4284"><directedNode orientation="-" x:href="#2720"/><directedNode orientation="+" x:href="#4280"/></Edge>
<Edge g:id="4285"><directedNode orientation="-" x:href="#4280"/><directedNode orientation="+" x:href="#4281"/></Edge>
<Edge g:id="4286"><directedNode orientation="-" x:href="#4281"/><directedNode orientation="+" x:href="#4282"/></Edge>
<Edge g:id="4287"><directedNode orientation="-" x:href="#4282"/><directedNode orientation="+" x:href="#4283"/></Edge>
<Edge g:id="4288"><directedNode orientation="-" x:href="#4283"/><directedNode orientation="+" x:href="#2721"/></Edge>
<Edge g:id="4293"><directedNode orientation="-" x:href="#2725"/><directedNode orientation="+" x:href="#4289"/></Edge>
<Edge g:id="4294"><directedNode orientation="-" x:href="#4289"/><directedNode orientation="+" x:href="#4290"/></Edge>
<Edge g:id="4295"><directedNode orientation="-" x:href="#4290"/><directedNode orientation="+" x:href="#4291"/></Edge>
<Edge g:id="4296"><directedNode orientation="-" x:href="#4291"/><directedNode orientation="+" x:href="#4292"/></Edge>
<Edge g:id="4297"><directedNode orientation="-" x:href="#4292"/><directedNode orientation="+" x:href="#2726"/></Edge>
<Edge g:id="4304"><directedNode orientation="-" x:href="#2730"/><directedNode orientation="+" x:href="#4298"/></Edge>
<Edge g:id="4305"><directedNode orientation="-" x:href="#4298"/><directedNode orientation="+" x:href="#4299"/></Edge>
<Edge g:id="4306"><directedNode orientation="-" x:href="#4299"/><directedNode orientation="+" x:href="#4300"/></Edge>
<Edge g:id="4307"><directedNode orientation="-" x:href="#4300"/><directedNode orientation="+" x:href="#4301"/></Edge>
<Edge g:id="4308"><directedNode orientation="-" x:href="#4301"/><directedNode orientation="+" x:href="#4302"/></Edge>
<Edge g:id="4309"><directedNode orientation="-" x:href="#4302"/><directedNode orientation="+" x:href="#4303"/></Edge>
<Edge g:id="4310"><directedNode orientation="-" x:href="#4303"/><directedNode orientation="+" x:href="#2731"/></Edge>
<Edge g:id="4315"><directedNode orientation="-" x:href="#2735"/><directedNode orientation="+" x:href="#4311"/></Edge>
<Edge g:id="4316"><directedNode orientation="-" x:href="#4311"/><directedNode orientation="+" x:href="#4312"/></Edge>
<Edge g:id="4317"><directedNode orientation="-" x:href="#4312"/><directedNode orientation="+" x:href="#4313"/></Edge>
<Edge g:id="4318"><directedNode orientation="-" x:href="#4313"/><directedNode orientation="+" x:href="#4314"/></Edge>
<Edge g:id="4319"><directedNode orientation="-" x:href="#4314"/><directedNode orientation="+" x:href="#2736"/></Edge>
<Edge g:id="4324"><directedNode orientation="-" x:href="#2740"/><directedNode orientation="+" x:href="#4320"/></Edge>
<Edge g:id="4325"><directedNode orientation="-" x:href="#4320"/><directedNode orientation="+" x:href="#4321"/></Edge>
<Edge g:id="4326"><directedNode orientation="-" x:href="#4321"/><directedNode orientation="+" x:href="#4322"/></Edge>
<Edge g:id="4327"><directedNode orientation="-" x:href="#4322"/><directedNode orientation="+" x:href="#4323"/></Edge>
<Edge g:id="4328"><directedNode orientation="-" x:href="#4323"/><directedNode orientation="+" x:href="#2741"/></Edge>
<Edge g:id="4333"><directedNode orientation="-" x:href="#2745"/><directedNode orientation="+" x:href="#4329"/></Edge>
<Edge g:id="4334"><directedNode orientation="-" x:href="#4329"/><directedNode orientation="+" x:href="#4330"/></Edge>
<Edge g:id="4335"><directedNode orientation="-" x:href="#4330"/><directedNode orientation="+" x:href="#4331"/></Edge>
<Edge g:id="4336"><directedNode orientation="-" x:href="#4331"/><directedNode orientation="+" x:href="#4332"/></Edge>
<Edge g:id="4337"><directedNode orientation="-" x:href="#4332"/><directedNode orientation="+" x:href="#2746"/></Edge>
<Edge g:id="4342"><directedNode orientation="-" x:href="#2750"/><directedNode orientation="+" x:href="#4338"/></Edge>
<Edge g:id="4343"><directedNode orientation="-" x:href="#4338"/><directedNode orientation="+" x:href="#4339"/></Edge>
<Edge g:id="4344"><directedNode orientation="-" x:href="#4339"/><directedNode orientation="+" x:href="#4340"/></Edge>
<Edge g:id="4345"><directedNode orientation="-" x:href="#4340"/><directedNode orientation="+" x:href="#4341"/></Edge>
<Edge g:id="4346"><directedNode orientation="-" x:href="#4341"/><directedNode orientation="+" x:href="#2751"/></Edge>
<Edge g:id="4351"><directedNode orientation="-" x:href="#2755"/><directedNode orientation="+" x:href="#4347"/></Edge>
<Edge g:id="4352"><directedNode orientation="-" x:href="#4347"/><directedNode orientation="+" x:href="#4348"/></Edge>
<Edge g:id="4353"><directedNode orientation="-" x:href="#4348"/><directedNode orientation="+" x:href="#4349"/></Edge>
<Edge g:id="4354"><directedNode orientation="-" x:href="#4349"/><directedNode orientation="+" x:href="#4350"/></Edge>
<Edge g:id="4355"><directedNode orientation="-" x:href="#4350"/><directedNode orientation="+" x:href="#2756"/></Edge>
<Edge g:id="4360"><directedNode orientation="-" x:href="#2760"/><directedNode orientation="+" x:href="#4356"/></Edge>
<Edge g:id="4361"><directedNode orientation="-" x:href="#4356"/><directedNode orientation="+" x:href="#4357"/></Edge>
<Edge g:id="4362"><directedNode orientation="-" x:href="#4357"/><directedNode orientation="+" x:href="#4358"/></Edge>
<Edge g:id="4363"><directedNode orientation="-" x:href="#4358"/><directedNode orientation="+" x:href="#4359"/></Edge>
<Edge g:id="4364"><directedNode orientation="-" x:href="#4359"/><directedNode orientation="+" x:href="#2761"/></Edge>
<Edge g:id="4369"><directedNode orientation="-" x:href="#2765"/><directedNode orientation="+" x:href="#4365"/></Edge>
<Edge g:id="4370"><directedNode orientation="-" x:href="#4365"/><directedNode orientation="+" x:href="#4366"/></Edge>
<Edge g:id="4371"><directedNode orientation="-" x:href="#4366"/><directedNode orientation="+" x:href="#4367"/></Edge>
<Edge g:id="4372"><directedNode orientation="-" x:href="#4367"/><directedNode orientation="+" x:href="#4368"/></Edge>
<Edge g:id="4373"><directedNode orientation="-" x:href="#4368"/><directedNode orientation="+" x:href="#2766"/></Edge>
<Edge g:id="4378"><directedNode orientation="-" x:href="#2770"/><directedNode orientation="+" x:href="#4374"/></Edge>
<Edge g:id="4379"><directedNode orientation="-" x:href="#4374"/><directedNode orientation="+" x:href="#4375"/></Edge>
<Edge g:id="4380"><directedNode orientation="-" x:href="#4375"/><directedNode orientation="+" x:href="#4376"/></Edge>
<Edge g:id="4381"><directedNode orientation="-" x:href="#4376"/><directedNode orientation="+" x:href="#4377"/></Edge>
<Edge g:id="4382"><directedNode orientation="-" x:href="#4377"/><directedNode orientation="+" x:href="#2771"/></Edge>
<Edge g:id="4387"><directedNode orientation="-" x:href="#2775"/><directedNode orientation="+" x:href="#4383"/></Edge>
<Edge g:id="4388"><directedNode orientation="-" x:href="#4383"/><directedNode orientation="+" x:href="#4384"/></Edge>
<Edge g:id="4389"><directedNode orientation="-" x:href="#4384"/><directedNode orientation="+" x:href="#4385"/></Edge>
<Edge g:id="4390"><directedNode orientation="-" x:href="#4385"/><directedNode orientation="+" x:href="#4386"/></Edge>
<Edge g:id="4391"><directedNode orientation="-" x:href="#4386"/><directedNode orientation="+" x:href="#2776"/></Edge>
<Edge g:id="4396"><directedNode orientation="-" x:href="#2780"/><directedNode orientation="+" x:href="#4392"/></Edge>
<Edge g:id="4397"><directedNode orientation="-" x:href="#4392"/><directedNode orientation="+" x:href="#4393"/></Edge>
<Edge g:id="4398"><directedNode orientation="-" x:href="#4393"/><directedNode orientation="+" x:href="#4394"/></Edge>
<Edge g:id="4399"><directedNode orientation="-" x:href="#4394"/><directedNode orientation="+" x:href="#4395"/></Edge>
<Edge g:id="4400"><directedNode orientation="-" x:href="#4395"/><directedNode orientation="+" x:href="#2781"/></Edge>
<Edge g:id="4406"><directedNode orientation="-" x:href="#2785"/><directedNode orientation="+" x:href="#4401"/></Edge>
<Edge g:id="4407"><directedNode orientation="-" x:href="#4401"/><directedNode orientation="+" x:href="#4402"/></Edge>
<Edge g:id="4408"><directedNode orientation="-" x:href="#4402"/><directedNode orientation="+" x:href="#4403"/></Edge>
<Edge g:id="4409"><directedNode orientation="-" x:href="#4403"/><directedNode orientation="+" x:href="#4404"/></Edge>
<Edge g:id="4410"><directedNode orientation="-" x:href="#4404"/><directedNode orientation="+" x:href="#4405"/></Edge>
<Edge g:id="4411"><directedNode orientation="-" x:href="#4405"/><directedNode orientation="+" x:href="#2786"/></Edge>
<Edge g:id="4416"><directedNode orientation="-" x:href="#2790"/><directedNode orientation="+" x:href="#4412"/></Edge>
<Edge g:id="4417"><directedNode orientation="-" x:href="#4412"/><directedNode orientation="+" x:href="#4413"/></Edge>
<Edge g:id="4418"><directedNode orientation="-" x:href="#4413"/><directedNode orientation="+" x:href="#4414"/></Edge>
<Edge g:id="4419"><directedNode orientation="-" x:href="#4414"/><directedNode orientation="+" x:href="#4415"/></Edge>
<Edge g:id="4420"><directedNode orientation="-" x:href="#4415"/><directedNode orientation="+" x:href="#2791"/></Edge>
<Edge g:id="4427"><directedNode orientation="-" x:href="#2795"/><directedNode orientation="+" x:href="#4421"/></Edge>
<Edge g:id="4428"><directedNode orientation="-" x:href="#4421"/><directedNode orientation="+" x:href="#4422"/></Edge>
<Edge g:id="4429"><directedNode orientation="-" x:href="#4422"/><directedNode orientation="+" x:href="#4423"/></Edge>
<Edge g:id="4430"><directedNode orientation="-" x:href="#4423"/><directedNode orientation="+" x:href="#4424"/></Edge>
<Edge g:id="4431"><directedNode orientation="-" x:href="#4424"/><directedNode orientation="+" x:href="#4425"/></Edge>
<Edge g:id="4432"><directedNode orientation="-" x:href="#4425"/><directedNode orientation="+" x:href="#4426"/></Edge>
<Edge g:id="4433"><directedNode orientation="-" x:href="#4426"/><directedNode orientation="+" x:href="#2796"/></Edge>
<Edge g:id="4438"><directedNode orientation="-" x:href="#2800"/><directedNode orientation="+" x:href="#4434"/></Edge>
<Edge g:id="4439"><directedNode orientation="-" x:href="#4434"/><directedNode orientation="+" x:href="#4435"/></Edge>
<Edge g:id="4440"><directedNode orientation="-" x:href="#4435"/><directedNode orientation="+" x:href="#4436"/></Edge>
<Edge g:id="4441"><directedNode orientation="-" x:href="#4436"/><directedNode orientation="+" x:href="#4437"/></Edge>
<Edge g:id="4442"><directedNode orientation="-" x:href="#4437"/><directedNode orientation="+" x:href="#2801"/></Edge>
<Edge g:id="4449"><directedNode orientation="-" x:href="#2805"/><directedNode orientation="+" x:href="#4443"/></Edge>
<Edge g:id="4450"><directedNode orientation="-" x:href="#4443"/><directedNode orientation="+" x:href="#4444"/></Edge>
<Edge g:id="4451"><directedNode orientation="-" x:href="#4444"/><directedNode orientation="+" x:href="#4445"/></Edge>
<Edge g:id="4452"><directedNode orientation="-" x:href="#4445"/><directedNode orientation="+" x:href="#4446"/></Edge>
<Edge g:id="4453"><directedNode orientation="-" x:href="#4446"/><directedNode orientation="+" x:href="#4447"/></Edge>
<Edge g:id="4454"><directedNode orientation="-" x:href="#4447"/><directedNode orientation="+" x:href="#4448"/></Edge>
<Edge g:id="4455"><directedNode orientation="-" x:href="#4448"/><directedNode orientation="+" x:href="#2806"/></Edge>
<Edge g:id="4460"><directedNode orientation="-" x:href="#2810"/><directedNode orientation="+" x:href="#4456"/></Edge>
<Edge g:id="4461"><directedNode orientation="-" x:href="#4456"/><directedNode orientation="+" x:href="#4457"/></Edge>
<Edge g:id="4462"><directedNode orientation="-" x:href="#4457"/><directedNode orientation="+" x:href="#4458"/></Edge>
<Edge g:id="4463"><directedNode orientation="-" x:href="#4458"/><directedNode orientation="+" x:href="#4459"/></Edge>
<Edge g:id="4464"><directedNode orientation="-" x:href="#4459"/><directedNode orientation="+" x:href="#2811"/></Edge>
<Edge g:id="4471"><directedNode orientation="-" x:href="#2815"/><directedNode orientation="+" x:href="#4465"/></Edge>
<Edge g:id="4472"><directedNode orientation="-" x:href="#4465"/><directedNode orientation="+" x:href="#4466"/></Edge>
<Edge g:id="4473"><directedNode orientation="-" x:href="#4466"/><directedNode orientation="+" x:href="#4467"/></Edge>
<Edge g:id="4474"><directedNode orientation="-" x:href="#4467"/><directedNode orientation="+" x:href="#4468"/></Edge>
<Edge g:id="4475"><directedNode orientation="-" x:href="#4468"/><directedNode orientation="+" x:href="#4469"/></Edge>
<Edge g:id="4476"><directedNode orientation="-" x:href="#4469"/><directedNode orientation="+" x:href="#4470"/></Edge>
<Edge g:id="4477"><directedNode orientation="-" x:href="#4470"/><directedNode orientation="+" x:href="#2816"/></Edge>
<Edge g:id="4482"><directedNode orientation="-" x:href="#2820"/><directedNode orientation="+" x:href="#4478"/></Edge>
<Edge g:id="4483"><directedNode orientation="-" x:href="#4478"/><directedNode orientation="+" x:href="#4479"/></Edge>
<Edge g:id="4484"><directedNode orientation="-" x:href="#4479"/><directedNode orientation="+" x:href="#4480"/></Edge>
<Edge g:id="4485"><directedNode orientation="-" x:href="#4480"/><directedNode orientation="+" x:href="#4481"/></Edge>
<Edge g:id="4486"><directedNode orientation="-" x:href="#4481"/><directedNode orientation="+" x:href="#2821"/></Edge>
<Edge g:id="4491"><directedNode orientation="-" x:href="#2825"/><directedNode orientation="+" x:href="#4487"/></Edge>
<Edge g:id="4492"><directedNode orientation="-" x:href="#4487"/><directedNode orientation="+" x:href="#4488"/></Edge>
<Edge g:id="4493"><directedNode orientation="-" x:href="#4488"/><directedNode orientation="+" x:href="#4489"/></Edge>
<Edge g:id="4494"><directedNode orientation="-" x:href="#4489"/><directedNode orientation="+" x:href="#4490"/></Edge>
<Edge g:id="4495"><directedNode orientation="-" x:href="#4490"/><directedNode orientation="+" x:href="#2826"/></Edge>
<Edge g:id="4500"><directedNode orientation="-" x:href="#2830"/><directedNode orientation="+" x:href="#4496"/></Edge>
<Edge g:id="4501"><directedNode orientation="-" x:href="#4496"/><directedNode orientation="+" x:href="#4497"/></Edge>
<Edge g:id="4502"><directedNode orientation="-" x:href="#4497"/><directedNode orientation="+" x:href="#4498"/></Edge>
<Edge g:id="4503"><directedNode orientation="-" x:href="#4498"/><directedNode orientation="+" x:href="#4499"/></Edge>
<Edge g:id="4504"><directedNode orientation="-" x:href="#4499"/><directedNode orientation="+" x:href="#2831"/></Edge>
<Edge g:id="4509"><directedNode orientation="-" x:href="#2835"/><directedNode orientation="+" x:href="#4505"/></Edge>
<Edge g:id="4510"><directedNode orientation="-" x:href="#4505"/><directedNode orientation="+" x:href="#4506"/></Edge>
<Edge g:id="4511"><directedNode orientation="-" x:href="#4506"/><directedNode orientation="+" x:href="#4507"/></Edge>
<Edge g:id="4512"><directedNode orientation="-" x:href="#4507"/><directedNode orientation="+" x:href="#4508"/></Edge>
<Edge g:id="4513"><directedNode orientation="-" x:href="#4508"/><directedNode orientation="+" x:href="#2836"/></Edge>
<Edge g:id="4519"><directedNode orientation="-" x:href="#2840"/><directedNode orientation="+" x:href="#4514"/></Edge>
<Edge g:id="4520"><directedNode orientation="-" x:href="#4514"/><directedNode orientation="+" x:href="#4515"/></Edge>
<Edge g:id="4521"><directedNode orientation="-" x:href="#4515"/><directedNode orientation="+" x:href="#4516"/></Edge>
<Edge g:id="4522"><directedNode orientation="-" x:href="#4516"/><directedNode orientation="+" x:href="#4517"/></Edge>
<Edge g:id="4523"><directedNode orientation="-" x:href="#4517"/><directedNode orientation="+" x:href="#4518"/></Edge>
<Edge g:id="4524"><directedNode orientation="-" x:href="#4518"/><directedNode orientation="+" x:href="#2841"/></Edge>
<Edge g:id="4529"><directedNode orientation="-" x:href="#2845"/><directedNode orientation="+" x:href="#4525"/></Edge>
<Edge g:id="4530"><directedNode orientation="-" x:href="#4525"/><directedNode orientation="+" x:href="#4526"/></Edge>
<Edge g:id="4531"><directedNode orientation="-" x:href="#4526"/><directedNode orientation="+" x:href="#4527"/></Edge>
<Edge g:id="4532"><directedNode orientation="-" x:href="#4527"/><directedNode orientation="+" x:href="#4528"/></Edge>
<Edge g:id="4533"><directedNode orientation="-" x:href="#4528"/><directedNode orientation="+" x:href="#2846"/></Edge>
<Edge g:id="4538"><directedNode orientation="-" x:href="#2850"/><directedNode orientation="+" x:href="#4534"/></Edge>
<Edge g:id="4539"><directedNode orientation="-" x:href="#4534"/><directedNode orientation="+" x:href="#4535"/></Edge>
<Edge g:id="4540"><directedNode orientation="-" x:href="#4535"/><directedNode orientation="+" x:href="#4536"/></Edge>
<Edge g:id="4541"><directedNode orientation="-" x:href="#4536"/><directedNode orientation="+" x:href="#4537"/></Edge>
<Edge g:id="4542"><directedNode orientation="-" x:href="#4537"/><directedNode orientation="+" x:href="#2851"/></Edge>
<Edge g:id="4547"><directedNode orientation="-" x:href="#2855"/><directedNode orientation="+" x:href="#4543"/></Edge>
<Edge g:id="4548"><directedNode orientation="-" x:href="#4543"/><directedNode orientation="+" x:href="#4544"/></Edge>
<Edge g:id="4549"><directedNode orientation="-" x:href="#4544"/><directedNode orientation="+" x:href="#4545"/></Edge>
<Edge g:id="4550"><directedNode orientation="-" x:href="#4545"/><directedNode orientation="+" x:href="#4546"/></Edge>
<Edge g:id="4551"><directedNode orientation="-" x:href="#4546"/><directedNode orientation="+" x:href="#2856"/></Edge>
<Edge g:id="4556"><directedNode orientation="-" x:href="#2860"/><directedNode orientation="+" x:href="#4552"/></Edge>
<Edge g:id="4557"><directedNode orientation="-" x:href="#4552"/><directedNode orientation="+" x:href="#4553"/></Edge>
<Edge g:id="4558"><directedNode orientation="-" x:href="#4553"/><directedNode orientation="+" x:href="#4554"/></Edge>
<Edge g:id="4559"><directedNode orientation="-" x:href="#4554"/><directedNode orientation="+" x:href="#4555"/></Edge>
<Edge g:id="4560"><directedNode orientation="-" x:href="#4555"/><directedNode orientation="+" x:href="#2861"/></Edge>
<Edge g:id="4565"><directedNode orientation="-" x:href="#2865"/><directedNode orientation="+" x:href="#4561"/></Edge>
<Edge g:id="4566"><directedNode orientation="-" x:href="#4561"/><directedNode orientation="+" x:href="#4562"/></Edge>
<Edge g:id="4567"><directedNode orientation="-" x:href="#4562"/><directedNode orientation="+" x:href="#4563"/></Edge>
<Edge g:id="4568"><directedNode orientation="-" x:href="#4563"/><directedNode orientation="+" x:href="#4564"/></Edge>
<Edge g:id="4569"><directedNode orientation="-" x:href="#4564"/><directedNode orientation="+" x:href="#2866"/></Edge>
<Edge g:id="4574"><directedNode orientation="-" x:href="#2870"/><directedNode orientation="+" x:href="#4570"/></Edge>
<Edge g:id="4575"><directedNode orientation="-" x:href="#4570"/><directedNode orientation="+" x:href="#4571"/></Edge>
<Edge g:id="4576"><directedNode orientation="-" x:href="#4571"/><directedNode orientation="+" x:href="#4572"/></Edge>
<Edge g:id="4577"><directedNode orientation="-" x:href="#4572"/><directedNode orientation="+" x:href="#4573"/></Edge>
<Edge g:id="4578"><directedNode orientation="-" x:href="#4573"/><directedNode orientation="+" x:href="#2871"/></Edge>
<Edge g:id="4583"><directedNode orientation="-" x:href="#2875"/><directedNode orientation="+" x:href="#4579"/></Edge>
<Edge g:id="4584"><directedNode orientation="-" x:href="#4579"/><directedNode orientation="+" x:href="#4580"/></Edge>
<Edge g:id="4585"><directedNode orientation="-" x:href="#4580"/><directedNode orientation="+" x:href="#4581"/></Edge>
<Edge g:id="4586"><directedNode orientation="-" x:href="#4581"/><directedNode orientation="+" x:href="#4582"/></Edge>
<Edge g:id="4587"><directedNode orientation="-" x:href="#4582"/><directedNode orientation="+" x:href="#2876"/></Edge>
<Edge g:id="4592"><directedNode orientation="-" x:href="#2880"/><directedNode orientation="+" x:href="#4588"/></Edge>
<Edge g:id="4593"><directedNode orientation="-" x:href="#4588"/><directedNode orientation="+" x:href="#4589"/></Edge>
<Edge g:id="4594"><directedNode orientation="-" x:href="#4589"/><directedNode orientation="+" x:href="#4590"/></Edge>
<Edge g:id="4595"><directedNode orientation="-" x:href="#4590"/><directedNode orientation="+" x:href="#4591"/></Edge>
<Edge g:id="4596"><directedNode orientation="-" x:href="#4591"/><directedNode orientation="+" x:href="#2881"/></Edge>
<Edge g:id="4601"><directedNode orientation="-" x:href="#2885"/><directedNode orientation="+" x:href="#4597"/></Edge>
<Edge g:id="4602"><directedNode orientation="-" x:href="#4597"/><directedNode orientation="+" x:href="#4598"/></Edge>
<Edge g:id="4603"><directedNode orientation="-" x:href="#4598"/><directedNode orientation="+" x:href="#4599"/></Edge>
<Edge g:id="4604"><directedNode orientation="-" x:href="#4599"/><directedNode orientation="+" x:href="#4600"/></Edge>
<Edge g:id="4605"><directedNode orientation="-" x:href="#4600"/><directedNode orientation="+" x:href="#2886"/></Edge>
<Edge g:id="4610"><directedNode orientation="-" x:href="#2890"/><directedNode orientation="+" x:href="#4606"/></Edge>
<Edge g:id="4611"><directedNode orientation="-" x:href="#4606"/><directedNode orientation="+" x:href="#4607"/></Edge>
<Edge g:id="4612"><directedNode orientation="-" x:href="#4607"/><directedNode orientation="+" x:href="#4608"/></Edge>
<Edge g:id="4613"><directedNode orientation="-" x:href="#4608"/><directedNode orientation="+" x:href="#4609"/></Edge>
<Edge g:id="4614"><directedNode orientation="-" x:href="#4609"/><directedNode orientation="+" x:href="#2891"/></Edge>
<Edge g:id="4619"><directedNode orientation="-" x:href="#2895"/><directedNode orientation="+" x:href="#4615"/></Edge>
<Edge g:id="4620"><directedNode orientation="-" x:href="#4615"/><directedNode orientation="+" x:href="#4616"/></Edge>
<Edge g:id="4621"><directedNode orientation="-" x:href="#4616"/><directedNode orientation="+" x:href="#4617"/></Edge>
<Edge g:id="4622"><directedNode orientation="-" x:href="#4617"/><directedNode orientation="+" x:href="#4618"/></Edge>
<Edge g:id="4623"><directedNode orientation="-" x:href="#4618"/><directedNode orientation="+" x:href="#2896"/></Edge>
<Edge g:id="4628"><directedNode orientation="-" x:href="#2900"/><directedNode orientation="+" x:href="#4624"/></Edge>
<Edge g:id="4629"><directedNode orientation="-" x:href="#4624"/><directedNode orientation="+" x:href="#4625"/></Edge>
<Edge g:id="4630"><directedNode orientation="-" x:href="#4625"/><directedNode orientation="+" x:href="#4626"/></Edge>
<Edge g:id="4631"><directedNode orientation="-" x:href="#4626"/><directedNode orientation="+" x:href="#4627"/></Edge>
<Edge g:id="4632"><directedNode orientation="-" x:href="#4627"/><directedNode orientation="+" x:href="#2901"/></Edge>
<Edge g:id="4639"><directedNode orientation="-" x:href="#2905"/><directedNode orientation="+" x:href="#4633"/></Edge>
<Edge g:id="4640"><directedNode orientation="-" x:href="#4633"/><directedNode orientation="+" x:href="#4634"/></Edge>
<Edge g:id="4641"><directedNode orientation="-" x:href="#4634"/><directedNode orientation="+" x:href="#4635"/></Edge>
<Edge g:id="4642"><directedNode orientation="-" x:href="#4635"/><directedNode orientation="+" x:href="#4636"/></Edge>
<Edge g:id="4643"><directedNode orientation="-" x:href="#4636"/><directedNode orientation="+" x:href="#4637"/></Edge>
<Edge g:id="4644"><directedNode orientation="-" x:href="#4637"/><directedNode orientation="+" x:href="#4638"/></Edge>
<Edge g:id="4645"><directedNode orientation="-" x:href="#4638"/><directedNode orientation="+" x:href="#2906"/></Edge>
<Edge g:id="4650"><directedNode orientation="-" x:href="#2910"/><directedNode orientation="+" x:href="#4646"/></Edge>
<Edge g:id="4651"><directedNode orientation="-" x:href="#4646"/><directedNode orientation="+" x:href="#4647"/></Edge>
<Edge g:id="4652"><directedNode orientation="-" x:href="#4647"/><directedNode orientation="+" x:href="#4648"/></Edge>
<Edge g:id="4653"><directedNode orientation="-" x:href="#4648"/><directedNode orientation="+" x:href="#4649"/></Edge>
<Edge g:id="4654"><directedNode orientation="-" x:href="#4649"/><directedNode orientation="+" x:href="#2911"/></Edge>
<Edge g:id="4659"><directedNode orientation="-" x:href="#2915"/><directedNode orientation="+" x:href="#4655"/></Edge>
<Edge g:id="4660"><directedNode orientation="-" x:href="#4655"/><directedNode orientation="+" x:href="#4656"/></Edge>
<Edge g:id="4661"><directedNode orientation="-" x:href="#4656"/><directedNode orientation="+" x:href="#4657"/></Edge>
<Edge g:id="4662"><directedNode orientation="-" x:href="#4657"/><directedNode orientation="+" x:href="#4658"/></Edge>
<Edge g:id="4663"><directedNode orientation="-" x:href="#4658"/><directedNode orientation="+" x:href="#2916"/></Edge>
<Edge g:id="4668"><directedNode orientation="-" x:href="#2920"/><directedNode orientation="+" x:href="#4664"/></Edge>
<Edge g:id="4669"><directedNode orientation="-" x:href="#4664"/><directedNode orientation="+" x:href="#4665"/></Edge>
<Edge g:id="4670"><directedNode orientation="-" x:href="#4665"/><directedNode orientation="+" x:href="#4666"/></Edge>
<Edge g:id="4671"><directedNode orientation="-" x:href="#4666"/><directedNode orientation="+" x:href="#4667"/></Edge>
<Edge g:id="4672"><directedNode orientation="-" x:href="#4667"/><directedNode orientation="+" x:href="#2921"/></Edge>
<Edge g:id="4679"><directedNode orientation="-" x:href="#2925"/><directedNode orientation="+" x:href="#4673"/></Edge>
<Edge g:id="4680"><directedNode orientation="-" x:href="#4673"/><directedNode orientation="+" x:href="#4674"/></Edge>
<Edge g:id="4681"><directedNode orientation="-" x:href="#4674"/><directedNode orientation="+" x:href="#4675"/></Edge>
<Edge g:id="4682"><directedNode orientation="-" x:href="#4675"/><directedNode orientation="+" x:href="#4676"/></Edge>
<Edge g:id="4683"><directedNode orientation="-" x:href="#4676"/><directedNode orientation="+" x:href="#4677"/></Edge>
<Edge g:id="4684"><directedNode orientation="-" x:href="#4677"/><directedNode orientation="+" x:href="#4678"/></Edge>
<Edge g:id="4685"><directedNode orientation="-" x:href="#4678"/><directedNode orientation="+" x:href="#2926"/></Edge>
<Edge g:id="4691"><directedNode orientation="-" x:href="#2930"/><directedNode orientation="+" x:href="#4686"/></Edge>
<Edge g:id="4692"><directedNode orientation="-" x:href="#4686"/><directedNode orientation="+" x:href="#4687"/></Edge>
<Edge g:id="4693"><directedNode orientation="-" x:href="#4687"/><directedNode orientation="+" x:href="#4688"/></Edge>
<Edge g:id="4694"><directedNode orientation="-" x:href="#4688"/><directedNode orientation="+" x:href="#4689"/></Edge>
<Edge g:id="4695"><directedNode orientation="-" x:href="#4689"/><directedNode orientation="+" x:href="#4690"/></Edge>
<Edge g:id="4696"><directedNode orientation="-" x:href="#4690"/><directedNode orientation="+" x:href="#2931"/></Edge>
<Edge g:id="4701"><directedNode orientation="-" x:href="#2935"/><directedNode orientation="+" x:href="#4697"/></Edge>
<Edge g:id="4702"><directedNode orientation="-" x:href="#4697"/><directedNode orientation="+" x:href="#4698"/></Edge>
<Edge g:id="4703"><directedNode orientation="-" x:href="#4698"/><directedNode orientation="+" x:href="#4699"/></Edge>
<Edge g:id="4704"><directedNode orientation="-" x:href="#4699"/><directedNode orientation="+" x:href="#4700"/></Edge>
<Edge g:id="4705"><directedNode orientation="-" x:href="#4700"/><directedNode orientation="+" x:href="#2936"/></Edge>
<Edge g:id="4710"><directedNode orientation="-" x:href="#2940"/><directedNode orientation="+" x:href="#4706"/></Edge>
<Edge g:id="4711"><directedNode orientation="-" x:href="#4706"/><directedNode orientation="+" x:href="#4707"/></Edge>
<Edge g:id="4712"><directedNode orientation="-" x:href="#4707"/><directedNode orientation="+" x:href="#4708"/></Edge>
<Edge g:id="4713"><directedNode orientation="-" x:href="#4708"/><directedNode orientation="+" x:href="#4709"/></Edge>
<Edge g:id="4714"><directedNode orientation="-" x:href="#4709"/><directedNode orientation="+" x:href="#2941"/></Edge>
<Edge g:id="4719"><directedNode orientation="-" x:href="#2945"/><directedNode orientation="+" x:href="#4715"/></Edge>
<Edge g:id="4720"><directedNode orientation="-" x:href="#4715"/><directedNode orientation="+" x:href="#4716"/></Edge>
<Edge g:id="4721"><directedNode orientation="-" x:href="#4716"/><directedNode orientation="+" x:href="#4717"/></Edge>
<Edge g:id="4722"><directedNode orientation="-" x:href="#4717"/><directedNode orientation="+" x:href="#4718"/></Edge>
<Edge g:id="4723"><directedNode orientation="-" x:href="#4718"/><directedNode orientation="+" x:href="#2946"/></Edge>
</r:edgelist>
<r:buildinglist>
<r:building g:id="320"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2043" r:neighbour="138"/><directedEdge orientation="+" x:href="#2954"/><directedEdge orientation="+" x:href="#2955"/><directedEdge orientation="+" x:href="#2956"/><directedEdge orientation="+" x:href="#2957"/><directedEdge orientation="+" x:href="#2958"/></Face></r:building>
<r:building g:id="321"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2048" r:neighbour="139"/><directedEdge orientation="+" x:href="#2963"/><directedEdge orientation="+" x:href="#2964"/><directedEdge orientation="+" x:href="#2965"/><directedEdge orientation="+" x:href="#2966"/><directedEdge orientation="+" x:href="#2967"/></Face></r:building>
<r:building g:id="322"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2053" r:neighbour="140"/><directedEdge orientation="+" x:href="#2972"/><directedEdge orientation="+" x:href="#2973"/><directedEdge orientation="+" x:href="#2974"/><directedEdge orientation="+" x:href="#2975"/><directedEdge orientation="+" x:href="#2976"/></Face></r:building>
<r:building g:id="323"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2058" r:neighbour="141"/><directedEdge orientation="+" x:href="#2981"/><directedEdge orientation="+" x:href="#2982"/><directedEdge orientation="+" x:href="#2983"/><directedEdge orientation="+" x:href="#2984"/><directedEdge orientation="+" x:href="#2985"/></Face></r:building>
<r:building g:id="324"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2063" r:neighbour="142"/><directedEdge orientation="+" x:href="#2990"/><directedEdge orientation="+" x:href="#2991"/><directedEdge orientation="+" x:href="#2992"/><directedEdge orientation="+" x:href="#2993"/><directedEdge orientation="+" x:href="#2994"/></Face></r:building>
<r:building g:id="325"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2068" r:neighbour="143"/><directedEdge orientation="+" x:href="#2999"/><directedEdge orientation="+" x:href="#3000"/><directedEdge orientation="+" x:href="#3001"/><directedEdge orientation="+" x:href="#3002"/><directedEdge orientation="+" x:href="#3003"/></Face></r:building>
<r:building g:id="326"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2073" r:neighbour="144"/><directedEdge orientation="+" x:href="#3008"/><directedEdge orientation="+" x:href="#3009"/><directedEdge orientation="+" x:href="#3010"/><directedEdge orientation="+" x:href="#3011"/><directedEdge orientation="+" x:href="#3012"/></Face></r:building>
<r:building g:id="327"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2078" r:neighbour="145"/><directedEdge orientation="+" x:href="#3017"/><directedEdge orientation="+" x:href="#3018"/><directedEdge orientation="+" x:href="#3019"/><directedEdge orientation="+" x:href="#3020"/><directedEdge orientation="+" x:href="#3021"/></Face></r:building>
<r:building g:id="328"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2083" r:neighbour="146"/><directedEdge orientation="+" x:href="#3026"/><directedEdge orientation="+" x:href="#3027"/><directedEdge orientation="+" x:href="#3028"/><directedEdge orientation="+" x:href="#3029"/><directedEdge orientation="+" x:href="#3030"/></Face></r:building>
<r:building g:id="329"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2088" r:neighbour="147"/><directedEdge orientation="+" x:href="#3035"/><directedEdge orientation="+" x:href="#3036"/><directedEdge orientation="+" x:href="#3037"/><directedEdge orientation="+" x:href="#3038"/><directedEdge orientation="+" x:href="#3039"/></Face></r:building>
<r:building g:id="330"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2093" r:neighbour="148"/><directedEdge orientation="+" x:href="#3044"/><directedEdge orientation="+" x:href="#3045"/><directedEdge orientation="+" x:href="#3046"/><directedEdge orientation="+" x:href="#3047"/><directedEdge orientation="+" x:href="#3048"/></Face></r:building>
<r:building g:id="331"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2098" r:neighbour="149"/><directedEdge orientation="+" x:href="#3053"/><directedEdge orientation="+" x:href="#3054"/><directedEdge orientation="+" x:href="#3055"/><directedEdge orientation="+" x:href="#3056"/><directedEdge orientation="+" x:href="#3057"/></Face></r:building>
<r:building g:id="332"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2103" r:neighbour="150"/><directedEdge orientation="+" x:href="#3062"/><directedEdge orientation="+" x:href="#3063"/><directedEdge orientation="+" x:href="#3064"/><directedEdge orientation="+" x:href="#3065"/><directedEdge orientation="+" x:href="#3066"/></Face></r:building>
<r:building g:id="333"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2108" r:neighbour="151"/><directedEdge orientation="+" x:href="#3071"/><directedEdge orientation="+" x:href="#3072"/><directedEdge orientation="+" x:href="#3073"/><directedEdge orientation="+" x:href="#3074"/><directedEdge orientation="+" x:href="#3075"/></Face></r:building>
<r:building g:id="334"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2113" r:neighbour="152"/><directedEdge orientation="+" x:href="#3082"/><directedEdge orientation="+" x:href="#3083"/><directedEdge orientation="+" x:href="#3084"/><directedEdge orientation="+" x:href="#3085"/><directedEdge orientation="+" x:href="#3086"/><directedEdge orientation="+" x:href="#3087"/><directedEdge orientation="+" x:href="#3088"/></Face></r:building>
<r:building g:id="335"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2118" r:neighbour="153"/><directedEdge orientation="+" x:href="#3093"/><directedEdge orientation="+" x:href="#3094"/><directedEdge orientation="+" x:href="#3095"/><directedEdge orientation="+" x:href="#3096"/><directedEdge orientation="+" x:href="#3097"/></Face></r:building>
<r:building g:id="336"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2123" r:neighbour="154"/><directedEdge orientation="+" x:href="#3102"/><directedEdge orientation="+" x:href="#3103"/><directedEdge orientation="+" x:href="#3104"/><directedEdge orientation="+" x:href="#3105"/><directedEdge orientation="+" x:href="#3106"/></Face></r:building>
<r:building g:id="337"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2128" r:neighbour="155"/><directedEdge orientation="+" x:href="#3111"/><directedEdge orientation="+" x:href="#3112"/><directedEdge orientation="+" x:href="#3113"/><directedEdge orientation="+" x:href="#3114"/><directedEdge orientation="+" x:href="#3115"/></Face></r:building>
<r:building g:id="338"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2133" r:neighbour="156"/><directedEdge orientation="+" x:href="#3120"/><directedEdge orientation="+" x:href="#3121"/><directedEdge orientation="+" x:href="#3122"/><directedEdge orientation="+" x:href="#3123"/><directedEdge orientation="+" x:href="#3124"/></Face></r:building>
<r:building g:id="339"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2138" r:neighbour="157"/><directedEdge orientation="+" x:href="#3131"/><directedEdge orientation="+" x:href="#3132"/><directedEdge orientation="+" x:href="#3133"/><directedEdge orientation="+" x:href="#3134"/><directedEdge orientation="+" x:href="#3135"/><directedEdge orientation="+" x:href="#3136"/><directedEdge orientation="+" x:href="#3137"/></Face></r:building>
<r:building g:id="340"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2143" r:neighbour="158"/><directedEdge orientation="+" x:href="#3142"/><directedEdge orientation="+" x:href="#3143"/><directedEdge orientation="+" x:href="#3144"/><directedEdge orientation="+" x:href="#3145"/><directedEdge orientation="+" x:href="#3146"/></Face></r:building>
<r:building g:id="341"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2148" r:neighbour="159"/><directedEdge orientation="+" x:href="#3151"/><directedEdge orientation="+" x:href="#3152"/><directedEdge orientation="+" x:href="#3153"/><directedEdge orientation="+" x:href="#3154"/><directedEdge orientation="+" x:href="#3155"/></Face></r:building>
<r:building g:id="342"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2153" r:neighbour="160"/><directedEdge orientation="+" x:href="#3160"/><directedEdge orientation="+" x:href="#3161"/><directedEdge orientation="+" x:href="#3162"/><directedEdge orientation="+" x:href="#3163"/><directedEdge orientation="+" x:href="#3164"/></Face></r:building>
<r:building g:id="343"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2158" r:neighbour="161"/><directedEdge orientation="+" x:href="#3169"/><directedEdge orientation="+" x:href="#3170"/><directedEdge orientation="+" x:href="#3171"/><directedEdge orientation="+" x:href="#3172"/><directedEdge orientation="+" x:href="#3173"/></Face></r:building>
<r:building g:id="344"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2163" r:neighbour="162"/><directedEdge orientation="+" x:href="#3179"/><directedEdge orientation="+" x:href="#3180"/><directedEdge orientation="+" x:href="#3181"/><directedEdge orientation="+" x:href="#3182"/><directedEdge orientation="+" x:href="#3183"/><directedEdge orientation="+" x:href="#3184"/></Face></r:building>
<r:building g:id="345"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2168" r:neighbour="163"/><directedEdge orientation="+" x:href="#3189"/><directedEdge orientation="+" x:href="#3190"/><directedEdge orientation="+" x:href="#3191"/><directedEdge orientation="+" x:href="#3192"/><directedEdge orientation="+" x:href="#3193"/></Face></r:building>
<r:building g:id="346"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2173" r:neighbour="164"/><directedEdge orientation="+" x:href="#3198"/><directedEdge orientation="+" x:href="#3199"/><directedEdge orientation="+" x:href="#3200"/><directedEdge orientation="+" x:href="#3201"/><directedEdge orientation="+" x:href="#3202"/></Face></r:building>
<r:building g:id="347"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2178" r:neighbour="165"/><directedEdge orientation="+" x:href="#3207"/><directedEdge orientation="+" x:href="#3208"/><directedEdge orientation="+" x:href="#3209"/><directedEdge orientation="+" x:href="#3210"/><directedEdge orientation="+" x:href="#3211"/></Face></r:building>
<r:building g:id="348"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2183" r:neighbour="166"/><directedEdge orientation="+" x:href="#3218"/><directedEdge orientation="+" x:href="#3219"/><directedEdge orientation="+" x:href="#3220"/><directedEdge orientation="+" x:href="#3221"/><directedEdge orientation="+" x:href="#3222"/><directedEdge orientation="+" x:href="#3223"/><directedEdge orientation="+" x:href="#3224"/></Face></r:building>
<r:building g:id="349"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2188" r:neighbour="167"/><directedEdge orientation="+" x:href="#3231"/><directedEdge orientation="+" x:href="#3232"/><directedEdge orientation="+" x:href="#3233"/><directedEdge orientation="+" x:href="#3234"/><directedEdge orientation="+" x:href="#3235"/><directedEdge orientation="+" x:href="#3236"/><directedEdge orientation="+" x:href="#3237"/></Face></r:building>
<r:building g:id="350"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2193" r:neighbour="168"/><directedEdge orientation="+" x:href="#3242"/><directedEdge orientation="+" x:href="#3243"/><directedEdge orientation="+" x:href="#3244"/><directedEdge orientation="+" x:href="#3245"/><directedEdge orientation="+" x:href="#3246"/></Face></r:building>
<r:building g:id="351"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2198" r:neighbour="169"/><directedEdge orientation="+" x:href="#3251"/><directedEdge orientation="+" x:href="#3252"/><directedEdge orientation="+" x:href="#3253"/><directedEdge orientation="+" x:href="#3254"/><directedEdge orientation="+" x:href="#3255"/></Face></r:building>
<r:building g:id="352"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2203" r:neighbour="170"/><directedEdge orientation="+" x:href="#3260"/><directedEdge orientation="+" x:href="#3261"/><directedEdge orientation="+" x:href="#3262"/><directedEdge orientation="+" x:href="#3263"/><directedEdge orientation="+" x:href="#3264"/></Face></r:building>
<r:building g:id="353"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2208" r:neighbour="171"/><directedEdge orientation="+" x:href="#3269"/><directedEdge orientation="+" x:href="#3270"/><directedEdge orientation="+" x:href="#3271"/><directedEdge orientation="+" x:href="#3272"/><directedEdge orientation="+" x:href="#3273"/></Face></r:building>
<r:building g:id="354"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2213" r:neighbour="172"/><directedEdge orientation="+" x:href="#3278"/><directedEdge orientation="+" x:href="#3279"/><directedEdge orientation="+" x:href="#3280"/><directedEdge orientation="+" x:href="#3281"/><directedEdge orientation="+" x:href="#3282"/></Face></r:building>
<r:building g:id="355"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2218" r:neighbour="173"/><directedEdge orientation="+" x:href="#3287"/><directedEdge orientation="+" x:href="#3288"/><directedEdge orientation="+" x:href="#3289"/><directedEdge orientation="+" x:href="#3290"/><directedEdge orientation="+" x:href="#3291"/></Face></r:building>
<r:building g:id="356"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2223" r:neighbour="174"/><directedEdge orientation="+" x:href="#3296"/><directedEdge orientation="+" x:href="#3297"/><directedEdge orientation="+" x:href="#3298"/><directedEdge orientation="+" x:href="#3299"/><directedEdge orientation="+" x:href="#3300"/></Face></r:building>
<r:building g:id="357"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2228" r:neighbour="175"/><directedEdge orientation="+" x:href="#3305"/><directedEdge orientation="+" x:href="#3306"/><directedEdge orientation="+" x:href="#3307"/><directedEdge orientation="+" x:href="#3308"/><directedEdge orientation="+" x:href="#3309"/></Face></r:building>
<r:building g:id="358"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2233" r:neighbour="176"/><directedEdge orientation="+" x:href="#3314"/><directedEdge orientation="+" x:href="#3315"/><directedEdge orientation="+" x:href="#3316"/><directedEdge orientation="+" x:href="#3317"/><directedEdge orientation="+" x:href="#3318"/></Face></r:building>
<r:building g:id="359"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2238" r:neighbour="177"/><directedEdge orientation="+" x:href="#3323"/><directedEdge orientation="+" x:href="#3324"/><directedEdge orientation="+" x:href="#3325"/><directedEdge orientation="+" x:href="#3326"/><directedEdge orientation="+" x:href="#3327"/></Face></r:building>
<r:building g:id="360"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2243" r:neighbour="178"/><directedEdge orientation="+" x:href="#3332"/><directedEdge orientation="+" x:href="#3333"/><directedEdge orientation="+" x:href="#3334"/><directedEdge orientation="+" x:href="#3335"/><directedEdge orientation="+" x:href="#3336"/></Face></r:building>
<r:building g:id="361"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2248" r:neighbour="179"/><directedEdge orientation="+" x:href="#3341"/><directedEdge orientation="+" x:href="#3342"/><directedEdge orientation="+" x:href="#3343"/><directedEdge orientation="+" x:href="#3344"/><directedEdge orientation="+" x:href="#3345"/></Face></r:building>
<r:building g:id="362"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2253" r:neighbour="180"/><directedEdge orientation="+" x:href="#3351"/><directedEdge orientation="+" x:href="#3352"/><directedEdge orientation="+" x:href="#3353"/><directedEdge orientation="+" x:href="#3354"/><directedEdge orientation="+" x:href="#3355"/><directedEdge orientation="+" x:href="#3356"/></Face></r:building>
<r:building g:id="363"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2258" r:neighbour="181"/><directedEdge orientation="+" x:href="#3361"/><directedEdge orientation="+" x:href="#3362"/><directedEdge orientation="+" x:href="#3363"/><directedEdge orientation="+" x:href="#3364"/><directedEdge orientation="+" x:href="#3365"/></Face></r:building>
<r:building g:id="364"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2263" r:neighbour="182"/><directedEdge orientation="+" x:href="#3370"/><directedEdge orientation="+" x:href="#3371"/><directedEdge orientation="+" x:href="#3372"/><directedEdge orientation="+" x:href="#3373"/><directedEdge orientation="+" x:href="#3374"/></Face></r:building>
<r:building g:id="365"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2268" r:neighbour="183"/><directedEdge orientation="+" x:href="#3381"/><directedEdge orientation="+" x:href="#3382"/><directedEdge orientation="+" x:href="#3383"/><directedEdge orientation="+" x:href="#3384"/><directedEdge orientation="+" x:href="#3385"/><directedEdge orientation="+" x:href="#3386"/><directedEdge orientation="+" x:href="#3387"/></Face></r:building>
<r:building g:id="366"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2273" r:neighbour="184"/><directedEdge orientation="+" x:href="#3394"/><directedEdge orientation="+" x:href="#3395"/><directedEdge orientation="+" x:href="#3396"/><directedEdge orientation="+" x:href="#3397"/><directedEdge orientation="+" x:href="#3398"/><directedEdge orientation="+" x:href="#3399"/><directedEdge orientation="+" x:href="#3400"/></Face></r:building>
<r:building g:id="367"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2278" r:neighbour="185"/><directedEdge orientation="+" x:href="#3405"/><directedEdge orientation="+" x:href="#3406"/><directedEdge orientation="+" x:href="#3407"/><directedEdge orientation="+" x:href="#3408"/><directedEdge orientation="+" x:href="#3409"/></Face></r:building>
<r:building g:id="368"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2283" r:neighbour="186"/><directedEdge orientation="+" x:href="#3414"/><directedEdge orientation="+" x:href="#3415"/><directedEdge orientation="+" x:href="#3416"/><directedEdge orientation="+" x:href="#3417"/><directedEdge orientation="+" x:href="#3418"/></Face></r:building>
<r:building g:id="369"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2288" r:neighbour="187"/><directedEdge orientation="+" x:href="#3423"/><directedEdge orientation="+" x:href="#3424"/><directedEdge orientation="+" x:href="#3425"/><directedEdge orientation="+" x:href="#3426"/><directedEdge orientation="+" x:href="#3427"/></Face></r:building>
<r:building g:id="370"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2293" r:neighbour="188"/><directedEdge orientation="+" x:href="#3433"/><directedEdge orientation="+" x:href="#3434"/><directedEdge orientation="+" x:href="#3435"/><directedEdge orientation="+" x:href="#3436"/><directedEdge orientation="+" x:href="#3437"/><directedEdge orientation="+" x:href="#3438"/></Face></r:building>
<r:building g:id="371"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2298" r:neighbour="189"/><directedEdge orientation="+" x:href="#3443"/><directedEdge orientation="+" x:href="#3444"/><directedEdge orientation="+" x:href="#3445"/><directedEdge orientation="+" x:href="#3446"/><directedEdge orientation="+" x:href="#3447"/></Face></r:building>
<r:building g:id="372"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2303" r:neighbour="190"/><directedEdge orientation="+" x:href="#3452"/><directedEdge orientation="+" x:href="#3453"/><directedEdge orientation="+" x:href="#3454"/><directedEdge orientation="+" x:href="#3455"/><directedEdge orientation="+" x:href="#3456"/></Face></r:building>
<r:building g:id="373"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2308" r:neighbour="191"/><directedEdge orientation="+" x:href="#3462"/><directedEdge orientation="+" x:href="#3463"/><directedEdge orientation="+" x:href="#3464"/><directedEdge orientation="+" x:href="#3465"/><directedEdge orientation="+" x:href="#3466"/><directedEdge orientation="+" x:href="#3467"/></Face></r:building>
<r:building g:id="374"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2313" r:neighbour="192"/><directedEdge orientation="+" x:href="#3472"/><directedEdge orientation="+" x:href="#3473"/><directedEdge orientation="+" x:href="#3474"/><directedEdge orientation="+" x:href="#3475"/><directedEdge orientation="+" x:href="#3476"/></Face></r:building>
<r:building g:id="375"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2318" r:neighbour="193"/><directedEdge orientation="+" x:href="#3481"/><directedEdge orientation="+" x:href="#3482"/><directedEdge orientation="+" x:href="#3483"/><directedEdge orientation="+" x:href="#3484"/><directedEdge orientation="+" x:href="#3485"/></Face></r:building>
<r:building g:id="376"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2323" r:neighbour="194"/><directedEdge orientation="+" x:href="#3492"/><directedEdge orientation="+" x:href="#3493"/><directedEdge orientation="+" x:href="#3494"/><directedEdge orientation="+" x:href="#3495"/><directedEdge orientation="+" x:href="#3496"/><directedEdge orientation="+" x:href="#3497"/><directedEdge orientation="+" x:href="#3498"/></Face></r:building>
<r:building g:id="377"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2328" r:neighbour="195"/><directedEdge orientation="+" x:href="#3503"/><directedEdge orientation="+" x:href="#3504"/><directedEdge orientation="+" x:href="#3505"/><directedEdge orientation="+" x:href="#3506"/><directedEdge orientation="+" x:href="#3507"/></Face></r:building>
<r:building g:id="378"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2333" r:neighbour="196"/><directedEdge orientation="+" x:href="#3513"/><directedEdge orientation="+" x:href="#3514"/><directedEdge orientation="+" x:href="#3515"/><directedEdge orientation="+" x:href="#3516"/><directedEdge orientation="+" x:href="#3517"/><directedEdge orientation="+" x:href="#3518"/></Face></r:building>
<r:building g:id="379"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2338" r:neighbour="197"/><directedEdge orientation="+" x:href="#3523"/><directedEdge orientation="+" x:href="#3524"/><directedEdge orientation="+" x:href="#3525"/><directedEdge orientation="+" x:href="#3526"/><directedEdge orientation="+" x:href="#3527"/></Face></r:building>
<r:building g:id="380"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2343" r:neighbour="198"/><directedEdge orientation="+" x:href="#3532"/><directedEdge orientation="+" x:href="#3533"/><directedEdge orientation="+" x:href="#3534"/><directedEdge orientation="+" x:href="#3535"/><directedEdge orientation="+" x:href="#3536"/></Face></r:building>
<r:building g:id="381"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2348" r:neighbour="199"/><directedEdge orientation="+" x:href="#3541"/><directedEdge orientation="+" x:href="#3542"/><directedEdge orientation="+" x:href="#3543"/><directedEdge orientation="+" x:href="#3544"/><directedEdge orientation="+" x:href="#3545"/></Face></r:building>
<r:building g:id="382"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2353" r:neighbour="200"/><directedEdge orientation="+" x:href="#3550"/><directedEdge orientation="+" x:href="#3551"/><directedEdge orientation="+" x:href="#3552"/><directedEdge orientation="+" x:href="#3553"/><directedEdge orientation="+" x:href="#3554"/></Face></r:building>
<r:building g:id="383"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2358" r:neighbour="201"/><directedEdge orientation="+" x:href="#3559"/><directedEdge orientation="+" x:href="#3560"/><directedEdge orientation="+" x:href="#3561"/><directedEdge orientation="+" x:href="#3562"/><directedEdge orientation="+" x:href="#3563"/></Face></r:building>
<r:building g:id="384"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2363" r:neighbour="202"/><directedEdge orientation="+" x:href="#3570"/><directedEdge orientation="+" x:href="#3571"/><directedEdge orientation="+" x:href="#3572"/><directedEdge orientation="+" x:href="#3573"/><directedEdge orientation="+" x:href="#3574"/><directedEdge orientation="+" x:href="#3575"/><directedEdge orientation="+" x:href="#3576"/></Face></r:building>
<r:building g:id="385"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2368" r:neighbour="203"/><directedEdge orientation="+" x:href="#3583"/><directedEdge orientation="+" x:href="#3584"/><directedEdge orientation="+" x:href="#3585"/><directedEdge orientation="+" x:href="#3586"/><directedEdge orientation="+" x:href="#3587"/><directedEdge orientation="+" x:href="#3588"/><directedEdge orientation="+" x:href="#3589"/></Face></r:building>
<r:building g:id="386"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2373" r:neighbour="204"/><directedEdge orientation="+" x:href="#3594"/><directedEdge orientation="+" x:href="#3595"/><directedEdge orientation="+" x:href="#3596"/><directedEdge orientation="+" x:href="#3597"/><directedEdge orientation="+" x:href="#3598"/></Face></r:building>
<r:building g:id="387"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2378" r:neighbour="205"/><directedEdge orientation="+" x:href="#3603"/><directedEdge orientation="+" x:href="#3604"/><directedEdge orientation="+" x:href="#3605"/><directedEdge orientation="+" x:href="#3606"/><directedEdge orientation="+" x:href="#3607"/></Face></r:building>
<r:building g:id="388"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2383" r:neighbour="206"/><directedEdge orientation="+" x:href="#3614"/><directedEdge orientation="+" x:href="#3615"/><directedEdge orientation="+" x:href="#3616"/><directedEdge orientation="+" x:href="#3617"/><directedEdge orientation="+" x:href="#3618"/><directedEdge orientation="+" x:href="#3619"/><directedEdge orientation="+" x:href="#3620"/></Face></r:building>
<r:building g:id="389"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2388" r:neighbour="207"/><directedEdge orientation="+" x:href="#3625"/><directedEdge orientation="+" x:href="#3626"/><directedEdge orientation="+" x:href="#3627"/><directedEdge orientation="+" x:href="#3628"/><directedEdge orientation="+" x:href="#3629"/></Face></r:building>
<r:building g:id="390"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2393" r:neighbour="208"/><directedEdge orientation="+" x:href="#3634"/><directedEdge orientation="+" x:href="#3635"/><directedEdge orientation="+" x:href="#3636"/><directedEdge orientation="+" x:href="#3637"/><directedEdge orientation="+" x:href="#3638"/></Face></r:building>
<r:building g:id="391"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2398" r:neighbour="209"/><directedEdge orientation="+" x:href="#3643"/><directedEdge orientation="+" x:href="#3644"/><directedEdge orientation="+" x:href="#3645"/><directedEdge orientation="+" x:href="#3646"/><directedEdge orientation="+" x:href="#3647"/></Face></r:building>
<r:building g:id="392"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2403" r:neighbour="210"/><directedEdge orientation="+" x:href="#3652"/><directedEdge orientation="+" x:href="#3653"/><directedEdge orientation="+" x:href="#3654"/><directedEdge orientation="+" x:href="#3655"/><directedEdge orientation="+" x:href="#3656"/></Face></r:building>
<r:building g:id="393"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2408" r:neighbour="211"/><directedEdge orientation="+" x:href="#3661"/><directedEdge orientation="+" x:href="#3662"/><directedEdge orientation="+" x:href="#3663"/><directedEdge orientation="+" x:href="#3664"/><directedEdge orientation="+" x:href="#3665"/></Face></r:building>
<r:building g:id="394"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2413" r:neighbour="212"/><directedEdge orientation="+" x:href="#3671"/><directedEdge orientation="+" x:href="#3672"/><directedEdge orientation="+" x:href="#3673"/><directedEdge orientation="+" x:href="#3674"/><directedEdge orientation="+" x:href="#3675"/><directedEdge orientation="+" x:href="#3676"/></Face></r:building>
<r:building g:id="395"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2418" r:neighbour="213"/><directedEdge orientation="+" x:href="#3681"/><directedEdge orientation="+" x:href="#3682"/><directedEdge orientation="+" x:href="#3683"/><directedEdge orientation="+" x:href="#3684"/><directedEdge orientation="+" x:href="#3685"/></Face></r:building>
<r:building g:id="396"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2423" r:neighbour="214"/><directedEdge orientation="+" x:href="#3690"/><directedEdge orientation="+" x:href="#3691"/><directedEdge orientation="+" x:href="#3692"/><directedEdge orientation="+" x:href="#3693"/><directedEdge orientation="+" x:href="#3694"/></Face></r:building>
<r:building g:id="397"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2428" r:neighbour="215"/><directedEdge orientation="+" x:href="#3699"/><directedEdge orientation="+" x:href="#3700"/><directedEdge orientation="+" x:href="#3701"/><directedEdge orientation="+" x:href="#3702"/><directedEdge orientation="+" x:href="#3703"/></Face></r:building>
<r:building g:id="398"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2433" r:neighbour="216"/><directedEdge orientation="+" x:href="#3708"/><directedEdge orientation="+" x:href="#3709"/><directedEdge orientation="+" x:href="#3710"/><directedEdge orientation="+" x:href="#3711"/><directedEdge orientation="+" x:href="#3712"/></Face></r:building>
<r:building g:id="399"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2438" r:neighbour="217"/><directedEdge orientation="+" x:href="#3717"/><directedEdge orientation="+" x:href="#3718"/><directedEdge orientation="+" x:href="#3719"/><directedEdge orientation="+" x:href="#3720"/><directedEdge orientation="+" x:href="#3721"/></Face></r:building>
<r:building g:id="400"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2443" r:neighbour="218"/><directedEdge orientation="+" x:href="#3726"/><directedEdge orientation="+" x:href="#3727"/><directedEdge orientation="+" x:href="#3728"/><directedEdge orientation="+" x:href="#3729"/><directedEdge orientation="+" x:href="#3730"/></Face></r:building>
<r:building g:id="401"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2448" r:neighbour="219"/><directedEdge orientation="+" x:href="#3735"/><directedEdge orientation="+" x:href="#3736"/><directedEdge orientation="+" x:href="#3737"/><directedEdge orientation="+" x:href="#3738"/><directedEdge orientation="+" x:href="#3739"/></Face></r:building>
<r:building g:id="402"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2453" r:neighbour="220"/><directedEdge orientation="+" x:href="#3744"/><directedEdge orientation="+" x:href="#3745"/><directedEdge orientation="+" x:href="#3746"/><directedEdge orientation="+" x:href="#3747"/><directedEdge orientation="+" x:href="#3748"/></Face></r:building>
<r:building g:id="403"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2458" r:neighbour="221"/><directedEdge orientation="+" x:href="#3753"/><directedEdge orientation="+" x:href="#3754"/><directedEdge orientation="+" x:href="#3755"/><directedEdge orientation="+" x:href="#3756"/><directedEdge orientation="+" x:href="#3757"/></Face></r:building>
<r:building g:id="404"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2463" r:neighbour="222"/><directedEdge orientation="+" x:href="#3762"/><directedEdge orientation="+" x:href="#3763"/><directedEdge orientation="+" x:href="#3764"/><directedEdge orientation="+" x:href="#3765"/><directedEdge orientation="+" x:href="#3766"/></Face></r:building>
<r:building g:id="405"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2468" r:neighbour="223"/><directedEdge orientation="+" x:href="#3771"/><directedEdge orientation="+" x:href="#3772"/><directedEdge orientation="+" x:href="#3773"/><directedEdge orientation="+" x:href="#3774"/><directedEdge orientation="+" x:href="#3775"/></Face></r:building>
<r:building g:id="406"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2473" r:neighbour="224"/><directedEdge orientation="+" x:href="#3780"/><directedEdge orientation="+" x:href="#3781"/><directedEdge orientation="+" x:href="#3782"/><directedEdge orientation="+" x:href="#3783"/><directedEdge orientation="+" x:href="#3784"/></Face></r:building>
<r:building g:id="407"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2478" r:neighbour="225"/><directedEdge orientation="+" x:href="#3789"/><directedEdge orientation="+" x:href="#3790"/><directedEdge orientation="+" x:href="#3791"/><directedEdge orientation="+" x:href="#3792"/><directedEdge orientation="+" x:href="#3793"/></Face></r:building>
<r:building g:id="408"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2483" r:neighbour="226"/><directedEdge orientation="+" x:href="#3798"/><directedEdge orientation="+" x:href="#3799"/><directedEdge orientation="+" x:href="#3800"/><directedEdge orientation="+" x:href="#3801"/><directedEdge orientation="+" x:href="#3802"/></Face></r:building>
<r:building g:id="409"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2488" r:neighbour="227"/><directedEdge orientation="+" x:href="#3807"/><directedEdge orientation="+" x:href="#3808"/><directedEdge orientation="+" x:href="#3809"/><directedEdge orientation="+" x:href="#3810"/><directedEdge orientation="+" x:href="#3811"/></Face></r:building>
<r:building g:id="410"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2493" r:neighbour="228"/><directedEdge orientation="+" x:href="#3816"/><directedEdge orientation="+" x:href="#3817"/><directedEdge orientation="+" x:href="#3818"/><directedEdge orientation="+" x:href="#3819"/><directedEdge orientation="+" x:href="#3820"/></Face></r:building>
<r:building g:id="411"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2498" r:neighbour="229"/><directedEdge orientation="+" x:href="#3825"/><directedEdge orientation="+" x:href="#3826"/><directedEdge orientation="+" x:href="#3827"/><directedEdge orientation="+" x:href="#3828"/><directedEdge orientation="+" x:href="#3829"/></Face></r:building>
<r:building g:id="412"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2503" r:neighbour="230"/><directedEdge orientation="+" x:href="#3834"/><directedEdge orientation="+" x:href="#3835"/><directedEdge orientation="+" x:href="#3836"/><directedEdge orientation="+" x:href="#3837"/><directedEdge orientation="+" x:href="#3838"/></Face></r:building>
<r:building g:id="413"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2508" r:neighbour="231"/><directedEdge orientation="+" x:href="#3843"/><directedEdge orientation="+" x:href="#3844"/><directedEdge orientation="+" x:href="#3845"/><directedEdge orientation="+" x:href="#3846"/><directedEdge orientation="+" x:href="#3847"/></Face></r:building>
<r:building g:id="414"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2513" r:neighbour="232"/><directedEdge orientation="+" x:href="#3852"/><directedEdge orientation="+" x:href="#3853"/><directedEdge orientation="+" x:href="#3854"/><directedEdge orientation="+" x:href="#3855"/><directedEdge orientation="+" x:href="#3856"/></Face></r:building>
<r:building g:id="415"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2518" r:neighbour="233"/><directedEdge orientation="+" x:href="#3863"/><directedEdge orientation="+" x:href="#3864"/><directedEdge orientation="+" x:href="#3865"/><directedEdge orientation="+" x:href="#3866"/><directedEdge orientation="+" x:href="#3867"/><directedEdge orientation="+" x:href="#3868"/><directedEdge orientation="+" x:href="#3869"/></Face></r:building>
<r:building g:id="416"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2523" r:neighbour="234"/><directedEdge orientation="+" x:href="#3876"/><directedEdge orientation="+" x:href="#3877"/><directedEdge orientation="+" x:href="#3878"/><directedEdge orientation="+" x:href="#3879"/><directedEdge orientation="+" x:href="#3880"/><directedEdge orientation="+" x:href="#3881"/><directedEdge orientation="+" x:href="#3882"/></Face></r:building>
<r:building g:id="417"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2528" r:neighbour="235"/><directedEdge orientation="+" x:href="#3889"/><directedEdge orientation="+" x:href="#3890"/><directedEdge orientation="+" x:href="#3891"/><directedEdge orientation="+" x:href="#3892"/><directedEdge orientation="+" x:href="#3893"/><directedEdge orientation="+" x:href="#3894"/><directedEdge orientation="+" x:href="#3895"/></Face></r:building>
<r:building g:id="418"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2533" r:neighbour="236"/><directedEdge orientation="+" x:href="#3902"/><directedEdge orientation="+" x:href="#3903"/><directedEdge orientation="+" x:href="#3904"/><directedEdge orientation="+" x:href="#3905"/><directedEdge orientation="+" x:href="#3906"/><directedEdge orientation="+" x:href="#3907"/><directedEdge orientation="+" x:href="#3908"/></Face></r:building>
<r:building g:id="419"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2538" r:neighbour="237"/><directedEdge orientation="+" x:href="#3914"/><directedEdge orientation="+" x:href="#3915"/><directedEdge orientation="+" x:href="#3916"/><directedEdge orientation="+" x:href="#3917"/><directedEdge orientation="+" x:href="#3918"/><directedEdge orientation="+" x:href="#3919"/></Face></r:building>
<r:building g:id="420"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2543" r:neighbour="238"/><directedEdge orientation="+" x:href="#3924"/><directedEdge orientation="+" x:href="#3925"/><directedEdge orientation="+" x:href="#3926"/><directedEdge orientation="+" x:href="#3927"/><directedEdge orientation="+" x:href="#3928"/></Face></r:building>
<r:building g:id="421"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2548" r:neighbour="239"/><directedEdge orientation="+" x:href="#3933"/><directedEdge orientation="+" x:href="#3934"/><directedEdge orientation="+" x:href="#3935"/><directedEdge orientation="+" x:href="#3936"/><directedEdge orientation="+" x:href="#3937"/></Face></r:building>
<r:building g:id="422"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2553" r:neighbour="240"/><directedEdge orientation="+" x:href="#3944"/><directedEdge orientation="+" x:href="#3945"/><directedEdge orientation="+" x:href="#3946"/><directedEdge orientation="+" x:href="#3947"/><directedEdge orientation="+" x:href="#3948"/><directedEdge orientation="+" x:href="#3949"/><directedEdge orientation="+" x:href="#3950"/></Face></r:building>
<r:building g:id="423"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2558" r:neighbour="241"/><directedEdge orientation="+" x:href="#3955"/><directedEdge orientation="+" x:href="#3956"/><directedEdge orientation="+" x:href="#3957"/><directedEdge orientation="+" x:href="#3958"/><directedEdge orientation="+" x:href="#3959"/></Face></r:building>
<r:building g:id="424"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2563" r:neighbour="242"/><directedEdge orientation="+" x:href="#3964"/><directedEdge orientation="+" x:href="#3965"/><directedEdge orientation="+" x:href="#3966"/><directedEdge orientation="+" x:href="#3967"/><directedEdge orientation="+" x:href="#3968"/></Face></r:building>
<r:building g:id="425"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2568" r:neighbour="243"/><directedEdge orientation="+" x:href="#3973"/><directedEdge orientation="+" x:href="#3974"/><directedEdge orientation="+" x:href="#3975"/><directedEdge orientation="+" x:href="#3976"/><directedEdge orientation="+" x:href="#3977"/></Face></r:building>
<r:building g:id="426"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2573" r:neighbour="244"/><directedEdge orientation="+" x:href="#3982"/><directedEdge orientation="+" x:href="#3983"/><directedEdge orientation="+" x:href="#3984"/><directedEdge orientation="+" x:href="#3985"/><directedEdge orientation="+" x:href="#3986"/></Face></r:building>
<r:building g:id="427"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2578" r:neighbour="245"/><directedEdge orientation="+" x:href="#3991"/><directedEdge orientation="+" x:href="#3992"/><directedEdge orientation="+" x:href="#3993"/><directedEdge orientation="+" x:href="#3994"/><directedEdge orientation="+" x:href="#3995"/></Face></r:building>
<r:building g:id="428"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2583" r:neighbour="246"/><directedEdge orientation="+" x:href="#4000"/><directedEdge orientation="+" x:href="#4001"/><directedEdge orientation="+" x:href="#4002"/><directedEdge orientation="+" x:href="#4003"/><directedEdge orientation="+" x:href="#4004"/></Face></r:building>
<r:building g:id="429"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2588" r:neighbour="247"/><directedEdge orientation="+" x:href="#4009"/><directedEdge orientation="+" x:href="#4010"/><directedEdge orientation="+" x:href="#4011"/><directedEdge orientation="+" x:href="#4012"/><directedEdge orientation="+" x:href="#4013"/></Face></r:building>
<r:building g:id="430"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2593" r:neighbour="248"/><directedEdge orientation="+" x:href="#4020"/><directedEdge orientation="+" x:href="#4021"/><directedEdge orientation="+" x:href="#4022"/><directedEdge orientation="+" x:href="#4023"/><directedEdge orientation="+" x:href="#4024"/><directedEdge orientation="+" x:href="#4025"/><directedEdge orientation="+" x:href="#4026"/></Face></r:building>
<r:building g:id="431"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2598" r:neighbour="249"/><directedEdge orientation="+" x:href="#4031"/><directedEdge orientation="+" x:href="#4032"/><directedEdge orientation="+" x:href="#4033"/><directedEdge orientation="+" x:href="#4034"/><directedEdge orientation="+" x:href="#4035"/></Face></r:building>
<r:building g:id="432"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2603" r:neighbour="250"/><directedEdge orientation="+" x:href="#4042"/><directedEdge orientation="+" x:href="#4043"/><directedEdge orientation="+" x:href="#4044"/><directedEdge orientation="+" x:href="#4045"/><directedEdge orientation="+" x:href="#4046"/><directedEdge orientation="+" x:href="#4047"/><directedEdge orientation="+" x:href="#4048"/></Face></r:building>
<r:building g:id="433"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2608" r:neighbour="251"/><directedEdge orientation="+" x:href="#4055"/><directedEdge orientation="+" x:href="#4056"/><directedEdge orientation="+" x:href="#4057"/><directedEdge orientation="+" x:href="#4058"/><directedEdge orientation="+" x:href="#4059"/><directedEdge orientation="+" x:href="#4060"/><directedEdge orientation="+" x:href="#4061"/></Face></r:building>
<r:building g:id="434"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2613" r:neighbour="252"/><directedEdge orientation="+" x:href="#4066"/><directedEdge orientation="+" x:href="#4067"/><directedEdge orientation="+" x:href="#4068"/><directedEdge orientation="+" x:href="#4069"/><directedEdge orientation="+" x:href="#4070"/></Face></r:building>
<r:building g:id="435"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2618" r:neighbour="253"/><directedEdge orientation="+" x:href="#4077"/><directedEdge orientation="+" x:href="#4078"/><directedEdge orientation="+" x:href="#4079"/><directedEdge orientation="+" x:href="#4080"/><directedEdge orientation="+" x:href="#4081"/><directedEdge orientation="+" x:href="#4082"/><directedEdge orientation="+" x:href="#4083"/></Face></r:building>
<r:building g:id="436"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2623" r:neighbour="254"/><directedEdge orientation="+" x:href="#4088"/><directedEdge orientation="+" x:href="#4089"/><directedEdge orientation="+" x:href="#4090"/><directedEdge orientation="+" x:href="#4091"/><directedEdge orientation="+" x:href="#4092"/></Face></r:building>
<r:building g:id="437"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2628" r:neighbour="255"/><directedEdge orientation="+" x:href="#4097"/><directedEdge orientation="+" x:href="#4098"/><directedEdge orientation="+" x:href="#4099"/><directedEdge orientation="+" x:href="#4100"/><directedEdge orientation="+" x:href="#4101"/></Face></r:building>
<r:building g:id="438"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2633" r:neighbour="256"/><directedEdge orientation="+" x:href="#4108"/><directedEdge orientation="+" x:href="#4109"/><directedEdge orientation="+" x:href="#4110"/><directedEdge orientation="+" x:href="#4111"/><directedEdge orientation="+" x:href="#4112"/><directedEdge orientation="+" x:href="#4113"/><directedEdge orientation="+" x:href="#4114"/></Face></r:building>
<r:building g:id="439"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2638" r:neighbour="257"/><directedEdge orientation="+" x:href="#4119"/><directedEdge orientation="+" x:href="#4120"/><directedEdge orientation="+" x:href="#4121"/><directedEdge orientation="+" x:href="#4122"/><directedEdge orientation="+" x:href="#4123"/></Face></r:building>
<r:building g:id="440"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2643" r:neighbour="258"/><directedEdge orientation="+" x:href="#4128"/><directedEdge orientation="+" x:href="#4129"/><directedEdge orientation="+" x:href="#4130"/><directedEdge orientation="+" x:href="#4131"/><directedEdge orientation="+" x:href="#4132"/></Face></r:building>
<r:building g:id="441"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2648" r:neighbour="259"/><directedEdge orientation="+" x:href="#4137"/><directedEdge orientation="+" x:href="#4138"/><directedEdge orientation="+" x:href="#4139"/><directedEdge orientation="+" x:href="#4140"/><directedEdge orientation="+" x:href="#4141"/></Face></r:building>
<r:building g:id="442"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2653" r:neighbour="260"/><directedEdge orientation="+" x:href="#4146"/><directedEdge orientation="+" x:href="#4147"/><directedEdge orientation="+" x:href="#4148"/><directedEdge orientation="+" x:href="#4149"/><directedEdge orientation="+" x:href="#4150"/></Face></r:building>
<r:building g:id="443"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2658" r:neighbour="261"/><directedEdge orientation="+" x:href="#4155"/><directedEdge orientation="+" x:href="#4156"/><directedEdge orientation="+" x:href="#4157"/><directedEdge orientation="+" x:href="#4158"/><directedEdge orientation="+" x:href="#4159"/></Face></r:building>
<r:building g:id="444"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2663" r:neighbour="262"/><directedEdge orientation="+" x:href="#4164"/><directedEdge orientation="+" x:href="#4165"/><directedEdge orientation="+" x:href="#4166"/><directedEdge orientation="+" x:href="#4167"/><directedEdge orientation="+" x:href="#4168"/></Face></r:building>
<r:building g:id="445"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2668" r:neighbour="263"/><directedEdge orientation="+" x:href="#4175"/><directedEdge orientation="+" x:href="#4176"/><directedEdge orientation="+" x:href="#4177"/><directedEdge orientation="+" x:href="#4178"/><directedEdge orientation="+" x:href="#4179"/><directedEdge orientation="+" x:href="#4180"/><directedEdge orientation="+" x:href="#4181"/></Face></r:building>
<r:building g:id="446"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2673" r:neighbour="264"/><directedEdge orientation="+" x:href="#4186"/><directedEdge orientation="+" x:href="#4187"/><directedEdge orientation="+" x:href="#4188"/><directedEdge orientation="+" x:href="#4189"/><directedEdge orientation="+" x:href="#4190"/></Face></r:building>
<r:building g:id="447"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2678" r:neighbour="265"/><directedEdge orientation="+" x:href="#4195"/><directedEdge orientation="+" x:href="#4196"/><directedEdge orientation="+" x:href="#4197"/><directedEdge orientation="+" x:href="#4198"/><directedEdge orientation="+" x:href="#4199"/></Face></r:building>
<r:building g:id="448"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2683" r:neighbour="266"/><directedEdge orientation="+" x:href="#4204"/><directedEdge orientation="+" x:href="#4205"/><directedEdge orientation="+" x:href="#4206"/><directedEdge orientation="+" x:href="#4207"/><directedEdge orientation="+" x:href="#4208"/></Face></r:building>
<r:building g:id="449"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2688" r:neighbour="267"/><directedEdge orientation="+" x:href="#4213"/><directedEdge orientation="+" x:href="#4214"/><directedEdge orientation="+" x:href="#4215"/><directedEdge orientation="+" x:href="#4216"/><directedEdge orientation="+" x:href="#4217"/></Face></r:building>
<r:building g:id="450"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2693" r:neighbour="268"/><directedEdge orientation="+" x:href="#4224"/><directedEdge orientation="+" x:href="#4225"/><directedEdge orientation="+" x:href="#4226"/><directedEdge orientation="+" x:href="#4227"/><directedEdge orientation="+" x:href="#4228"/><directedEdge orientation="+" x:href="#4229"/><directedEdge orientation="+" x:href="#4230"/></Face></r:building>
<r:building g:id="451"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2698" r:neighbour="269"/><directedEdge orientation="+" x:href="#4237"/><directedEdge orientation="+" x:href="#4238"/><directedEdge orientation="+" x:href="#4239"/><directedEdge orientation="+" x:href="#4240"/><directedEdge orientation="+" x:href="#4241"/><directedEdge orientation="+" x:href="#4242"/><directedEdge orientation="+" x:href="#4243"/></Face></r:building>
<r:building g:id="452"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2703" r:neighbour="270"/><directedEdge orientation="+" x:href="#4248"/><directedEdge orientation="+" x:href="#4249"/><directedEdge orientation="+" x:href="#4250"/><directedEdge orientation="+" x:href="#4251"/><directedEdge orientation="+" x:href="#4252"/></Face></r:building>
<r:building g:id="453"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2708" r:neighbour="271"/><directedEdge orientation="+" x:href="#4257"/><directedEdge orientation="+" x:href="#4258"/><directedEdge orientation="+" x:href="#4259"/><directedEdge orientation="+" x:href="#4260"/><directedEdge orientation="+" x:href="#4261"/></Face></r:building>
<r:building g:id="454"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2713" r:neighbour="272"/><directedEdge orientation="+" x:href="#4266"/><directedEdge orientation="+" x:href="#4267"/><directedEdge orientation="+" x:href="#4268"/><directedEdge orientation="+" x:href="#4269"/><directedEdge orientation="+" x:href="#4270"/></Face></r:building>
<r:building g:id="455"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2718" r:neighbour="273"/><directedEdge orientation="+" x:href="#4275"/><directedEdge orientation="+" x:href="#4276"/><directedEdge orientation="+" x:href="#4277"/><directedEdge orientation="+" x:href="#4278"/><directedEdge orientation="+" x:href="#4279"/></Face></r:building>
<r:building g:id="456"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2723" r:neighbour="274"/><directedEdge orientation="+" x:href="#4284"/><directedEdge orientation="+" x:href="#4285"/><directedEdge orientation="+" x:href="#4286"/><directedEdge orientation="+" x:href="#4287"/><directedEdge orientation="+" x:href="#4288"/></Face></r:building>
<r:building g:id="457"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2728" r:neighbour="275"/><directedEdge orientation="+" x:href="#4293"/><directedEdge orientation="+" x:href="#4294"/><directedEdge orientation="+" x:href="#4295"/><directedEdge orientation="+" x:href="#4296"/><directedEdge orientation="+" x:href="#4297"/></Face></r:building>
<r:building g:id="458"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2733" r:neighbour="276"/><directedEdge orientation="+" x:href="#4304"/><directedEdge orientation="+" x:href="#4305"/><directedEdge orientation="+" x:href="#4306"/><directedEdge orientation="+" x:href="#4307"/><directedEdge orientation="+" x:href="#4308"/><directedEdge orientation="+" x:href="#4309"/><directedEdge orientation="+" x:href="#4310"/></Face></r:building>
<r:building g:id="459"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2738" r:neighbour="277"/><directedEdge orientation="+" x:href="#4315"/><directedEdge orientation="+" x:href="#4316"/><directedEdge orientation="+" x:href="#4317"/><directedEdge orientation="+" x:href="#4318"/><directedEdge orientation="+" x:href="#4319"/></Face></r:building>
<r:building g:id="460"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2743" r:neighbour="278"/><directedEdge orientation="+" x:href="#4324"/><directedEdge orientation="+" x:href="#4325"/><directedEdge orientation="+" x:href="#4326"/><directedEdge orientation="+" x:href="#4327"/><directedEdge orientation="+" x:href="#4328"/></Face></r:building>
<r:building g:id="461"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2748" r:neighbour="279"/><directedEdge orientation="+" x:href="#4333"/><directedEdge orientation="+" x:href="#4334"/><directedEdge orientation="+" x:href="#4335"/><directedEdge orientation="+" x:href="#4336"/><directedEdge orientation="+" x:href="#4337"/></Face></r:building>
<r:building g:id="462"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2753" r:neighbour="280"/><directedEdge orientation="+" x:href="#4342"/><directedEdge orientation="+" x:href="#4343"/><directedEdge orientation="+" x:href="#4344"/><directedEdge orientation="+" x:href="#4345"/><directedEdge orientation="+" x:href="#4346"/></Face></r:building>
<r:building g:id="463"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2758" r:neighbour="281"/><directedEdge orientation="+" x:href="#4351"/><directedEdge orientation="+" x:href="#4352"/><directedEdge orientation="+" x:href="#4353"/><directedEdge orientation="+" x:href="#4354"/><directedEdge orientation="+" x:href="#4355"/></Face></r:building>
<r:building g:id="464"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2763" r:neighbour="282"/><directedEdge orientation="+" x:href="#4360"/><directedEdge orientation="+" x:href="#4361"/><directedEdge orientation="+" x:href="#4362"/><directedEdge orientation="+" x:href="#4363"/><directedEdge orientation="+" x:href="#4364"/></Face></r:building>
<r:building g:id="465"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2768" r:neighbour="283"/><directedEdge orientation="+" x:href="#4369"/><directedEdge orientation="+" x:href="#4370"/><directedEdge orientation="+" x:href="#4371"/><directedEdge orientation="+" x:href="#4372"/><directedEdge orientation="+" x:href="#4373"/></Face></r:building>
<r:building g:id="466"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2773" r:neighbour="284"/><directedEdge orientation="+" x:href="#4378"/><directedEdge orientation="+" x:href="#4379"/><directedEdge orientation="+" x:href="#4380"/><directedEdge orientation="+" x:href="#4381"/><directedEdge orientation="+" x:href="#4382"/></Face></r:building>
<r:building g:id="467"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2778" r:neighbour="285"/><directedEdge orientation="+" x:href="#4387"/><directedEdge orientation="+" x:href="#4388"/><directedEdge orientation="+" x:href="#4389"/><directedEdge orientation="+" x:href="#4390"/><directedEdge orientation="+" x:href="#4391"/></Face></r:building>
<r:building g:id="468"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2783" r:neighbour="286"/><directedEdge orientation="+" x:href="#4396"/><directedEdge orientation="+" x:href="#4397"/><directedEdge orientation="+" x:href="#4398"/><directedEdge orientation="+" x:href="#4399"/><directedEdge orientation="+" x:href="#4400"/></Face></r:building>
<r:building g:id="469"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2788" r:neighbour="287"/><directedEdge orientation="+" x:href="#4406"/><directedEdge orientation="+" x:href="#4407"/><directedEdge orientation="+" x:href="#4408"/><directedEdge orientation="+" x:href="#4409"/><directedEdge orientation="+" x:href="#4410"/><directedEdge orientation="+" x:href="#4411"/></Face></r:building>
<r:building g:id="470"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2793" r:neighbour="288"/><directedEdge orientation="+" x:href="#4416"/><directedEdge orientation="+" x:href="#4417"/><directedEdge orientation="+" x:href="#4418"/><directedEdge orientation="+" x:href="#4419"/><directedEdge orientation="+" x:href="#4420"/></Face></r:building>
<r:building g:id="471"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2798" r:neighbour="289"/><directedEdge orientation="+" x:href="#4427"/><directedEdge orientation="+" x:href="#4428"/><directedEdge orientation="+" x:href="#4429"/><directedEdge orientation="+" x:href="#4430"/><directedEdge orientation="+" x:href="#4431"/><directedEdge orientation="+" x:href="#4432"/><directedEdge orientation="+" x:href="#4433"/></Face></r:building>
<r:building g:id="472"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2803" r:neighbour="290"/><directedEdge orientation="+" x:href="#4438"/><directedEdge orientation="+" x:href="#4439"/><directedEdge orientation="+" x:href="#4440"/><directedEdge orientation="+" x:href="#4441"/><directedEdge orientation="+" x:href="#4442"/></Face></r:building>
<r:building g:id="473"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2808" r:neighbour="291"/><directedEdge orientation="+" x:href="#4449"/><directedEdge orientation="+" x:href="#4450"/><directedEdge orientation="+" x:href="#4451"/><directedEdge orientation="+" x:href="#4452"/><directedEdge orientation="+" x:href="#4453"/><directedEdge orientation="+" x:href="#4454"/><directedEdge orientation="+" x:href="#4455"/></Face></r:building>
<r:building g:id="474"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2813" r:neighbour="292"/><directedEdge orientation="+" x:href="#4460"/><directedEdge orientation="+" x:href="#4461"/><directedEdge orientation="+" x:href="#4462"/><directedEdge orientation="+" x:href="#4463"/><directedEdge orientation="+" x:href="#4464"/></Face></r:building>
<r:building g:id="475"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2818" r:neighbour="293"/><directedEdge orientation="+" x:href="#4471"/><directedEdge orientation="+" x:href="#4472"/><directedEdge orientation="+" x:href="#4473"/><directedEdge orientation="+" x:href="#4474"/><directedEdge orientation="+" x:href="#4475"/><directedEdge orientation="+" x:href="#4476"/><directedEdge orientation="+" x:href="#4477"/></Face></r:building>
<r:building g:id="476"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2823" r:neighbour="294"/><directedEdge orientation="+" x:href="#4482"/><directedEdge orientation="+" x:href="#4483"/><directedEdge orientation="+" x:href="#4484"/><directedEdge orientation="+" x:href="#4485"/><directedEdge orientation="+" x:href="#4486"/></Face></r:building>
<r:building g:id="477"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2828" r:neighbour="295"/><directedEdge orientation="+" x:href="#4491"/><directedEdge orientation="+" x:href="#4492"/><directedEdge orientation="+" x:href="#4493"/><directedEdge orientation="+" x:href="#4494"/><directedEdge orientation="+" x:href="#4495"/></Face></r:building>
<r:building g:id="478"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2833" r:neighbour="296"/><directedEdge orientation="+" x:href="#4500"/><directedEdge orientation="+" x:href="#4501"/><directedEdge orientation="+" x:href="#4502"/><directedEdge orientation="+" x:href="#4503"/><directedEdge orientation="+" x:href="#4504"/></Face></r:building>
<r:building g:id="479"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2838" r:neighbour="297"/><directedEdge orientation="+" x:href="#4509"/><directedEdge orientation="+" x:href="#4510"/><directedEdge orientation="+" x:href="#4511"/><directedEdge orientation="+" x:href="#4512"/><directedEdge orientation="+" x:href="#4513"/></Face></r:building>
<r:building g:id="480"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2843" r:neighbour="298"/><directedEdge orientation="+" x:href="#4519"/><directedEdge orientation="+" x:href="#4520"/><directedEdge orientation="+" x:href="#4521"/><directedEdge orientation="+" x:href="#4522"/><directedEdge orientation="+" x:href="#4523"/><directedEdge orientation="+" x:href="#4524"/></Face></r:building>
<r:building g:id="481"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2848" r:neighbour="299"/><directedEdge orientation="+" x:href="#4529"/><directedEdge orientation="+" x:href="#4530"/><directedEdge orientation="+" x:href="#4531"/><directedEdge orientation="+" x:href="#4532"/><directedEdge orientation="+" x:href="#4533"/></Face></r:building>
<r:building g:id="482"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2853" r:neighbour="300"/><directedEdge orientation="+" x:href="#4538"/><directedEdge orientation="+" x:href="#4539"/><directedEdge orientation="+" x:href="#4540"/><directedEdge orientation="+" x:href="#4541"/><directedEdge orientation="+" x:href="#4542"/></Face></r:building>
<r:building g:id="483"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2858" r:neighbour="301"/><directedEdge orientation="+" x:href="#4547"/><directedEdge orientation="+" x:href="#4548"/><directedEdge orientation="+" x:href="#4549"/><directedEdge orientation="+" x:href="#4550"/><directedEdge orientation="+" x:href="#4551"/></Face></r:building>
<r:building g:id="484"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2863" r:neighbour="302"/><directedEdge orientation="+" x:href="#4556"/><directedEdge orientation="+" x:href="#4557"/><directedEdge orientation="+" x:href="#4558"/><directedEdge orientation="+" x:href="#4559"/><directedEdge orientation="+" x:href="#4560"/></Face></r:building>
<r:building g:id="485"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2868" r:neighbour="303"/><directedEdge orientation="+" x:href="#4565"/><directedEdge orientation="+" x:href="#4566"/><directedEdge orientation="+" x:href="#4567"/><directedEdge orientation="+" x:href="#4568"/><directedEdge orientation="+" x:href="#4569"/></Face></r:building>
<r:building g:id="486"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2873" r:neighbour="304"/><directedEdge orientation="+" x:href="#4574"/><directedEdge orientation="+" x:href="#4575"/><directedEdge orientation="+" x:href="#4576"/><directedEdge orientation="+" x:href="#4577"/><directedEdge orientation="+" x:href="#4578"/></Face></r:building>
<r:building g:id="487"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2878" r:neighbour="305"/><directedEdge orientation="+" x:href="#4583"/><directedEdge orientation="+" x:href="#4584"/><directedEdge orientation="+" x:href="#4585"/><directedEdge orientation="+" x:href="#4586"/><directedEdge orientation="+" x:href="#4587"/></Face></r:building>
<r:building g:id="488"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2883" r:neighbour="306"/><directedEdge orientation="+" x:href="#4592"/><directedEdge orientation="+" x:href="#4593"/><directedEdge orientation="+" x:href="#4594"/><directedEdge orientation="+" x:href="#4595"/><directedEdge orientation="+" x:href="#4596"/></Face></r:building>
<r:building g:id="489"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2888" r:neighbour="307"/><directedEdge orientation="+" x:href="#4601"/><directedEdge orientation="+" x:href="#4602"/><directedEdge orientation="+" x:href="#4603"/><directedEdge orientation="+" x:href="#4604"/><directedEdge orientation="+" x:href="#4605"/></Face></r:building>
<r:building g:id="490"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2893" r:neighbour="308"/><directedEdge orientation="+" x:href="#4610"/><directedEdge orientation="+" x:href="#4611"/><directedEdge orientation="+" x:href="#4612"/><directedEdge orientation="+" x:href="#4613"/><directedEdge orientation="+" x:href="#4614"/></Face></r:building>
<r:building g:id="491"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2898" r:neighbour="309"/><directedEdge orientation="+" x:href="#4619"/><directedEdge orientation="+" x:href="#4620"/><directedEdge orientation="+" x:href="#4621"/><directedEdge orientation="+" x:href="#4622"/><directedEdge orientation="+" x:href="#4623"/></Face></r:building>
<r:building g:id="492"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2903" r:neighbour="310"/><directedEdge orientation="+" x:href="#4628"/><directedEdge orientation="+" x:href="#4629"/><directedEdge orientation="+" x:href="#4630"/><directedEdge orientation="+" x:href="#4631"/><directedEdge orientation="+" x:href="#4632"/></Face></r:building>
<r:building g:id="493"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2908" r:neighbour="311"/><directedEdge orientation="+" x:href="#4639"/><directedEdge orientation="+" x:href="#4640"/><directedEdge orientation="+" x:href="#4641"/><directedEdge orientation="+" x:href="#4642"/><directedEdge orientation="+" x:href="#4643"/><directedEdge orientation="+" x:href="#4644"/><directedEdge orientation="+" x:href="#4645"/></Face></r:building>
<r:building g:id="494"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2913" r:neighbour="312"/><directedEdge orientation="+" x:href="#4650"/><directedEdge orientation="+" x:href="#4651"/><directedEdge orientation="+" x:href="#4652"/><directedEdge orientation="+" x:href="#4653"/><directedEdge orientation="+" x:href="#4654"/></Face></r:building>
<r:building g:id="495"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2918" r:neighbour="313"/><directedEdge orientation="+" x:href="#4659"/><directedEdge orientation="+" x:href="#4660"/><directedEdge orientation="+" x:href="#4661"/><directedEdge orientation="+" x:href="#4662"/><directedEdge orientation="+" x:href="#4663"/></Face></r:building>
<r:building g:id="496"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2923" r:neighbour="314"/><directedEdge orientation="+" x:href="#4668"/><directedEdge orientation="+" x:href="#4669"/><directedEdge orientation="+" x:href="#4670"/><directedEdge orientation="+" x:href="#4671"/><directedEdge orientation="+" x:href="#4672"/></Face></r:building>
<r:building g:id="497"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2928" r:neighbour="315"/><directedEdge orientation="+" x:href="#4679"/><directedEdge orientation="+" x:href="#4680"/><directedEdge orientation="+" x:href="#4681"/><directedEdge orientation="+" x:href="#4682"/><directedEdge orientation="+" x:href="#4683"/><directedEdge orientation="+" x:href="#4684"/><directedEdge orientation="+" x:href="#4685"/></Face></r:building>
<r:building g:id="498"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2933" r:neighbour="316"/><directedEdge orientation="+" x:href="#4691"/><directedEdge orientation="+" x:href="#4692"/><directedEdge orientation="+" x:href="#4693"/><directedEdge orientation="+" x:href="#4694"/><directedEdge orientation="+" x:href="#4695"/><directedEdge orientation="+" x:href="#4696"/></Face></r:building>
<r:building g:id="499"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2938" r:neighbour="317"/><directedEdge orientation="+" x:href="#4701"/><directedEdge orientation="+" x:href="#4702"/><directedEdge orientation="+" x:href="#4703"/><directedEdge orientation="+" x:href="#4704"/><directedEdge orientation="+" x:href="#4705"/></Face></r:building>
<r:building g:id="500"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2943" r:neighbour="318"/><directedEdge orientation="+" x:href="#4710"/><directedEdge orientation="+" x:href="#4711"/><directedEdge orientation="+" x:href="#4712"/><directedEdge orientation="+" x:href="#4713"/><directedEdge orientation="+" x:href="#4714"/></Face></r:building>
<r:building g:id="501"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#2948" r:neighbour="319"/><directedEdge orientation="+" x:href="#4719"/><directedEdge orientation="+" x:href="#4720"/><directedEdge orientation="+" x:href="#4721"/><directedEdge orientation="+" x:href="#4722"/><directedEdge orientation="+" x:href="#4723"/></Face></r:building>
</r:buildinglist>
<r:roadlist>
<r:road g:id="1"><Face><directedEdge orientation="+" x:href="#508" r:neighbour="47"/><directedEdge orientation="+" x:href="#509"/><directedEdge orientation="+" x:href="#510" r:neighbour="31"/><directedEdge orientation="+" x:href="#511"/><directedEdge orientation="+" x:href="#512"/></Face></r:road>
<r:road g:id="2"><Face><directedEdge orientation="+" x:href="#521" r:neighbour="35"/><directedEdge orientation="+" x:href="#522"/><directedEdge orientation="+" x:href="#523" r:neighbour="32"/><directedEdge orientation="+" x:href="#524"/><directedEdge orientation="+" x:href="#525" r:neighbour="51"/><directedEdge orientation="+" x:href="#526"/><directedEdge orientation="+" x:href="#527" r:neighbour="36"/><directedEdge orientation="+" x:href="#528"/></Face></r:road>
<r:road g:id="3"><Face><directedEdge orientation="+" x:href="#535" r:neighbour="36"/><directedEdge orientation="+" x:href="#536"/><directedEdge orientation="+" x:href="#537" r:neighbour="54"/><directedEdge orientation="+" x:href="#538"/><directedEdge orientation="+" x:href="#539" r:neighbour="39"/><directedEdge orientation="+" x:href="#540"/></Face></r:road>
<r:road g:id="4"><Face><directedEdge orientation="+" x:href="#547" r:neighbour="42"/><directedEdge orientation="+" x:href="#548"/><directedEdge orientation="+" x:href="#549" r:neighbour="58"/><directedEdge orientation="+" x:href="#550"/><directedEdge orientation="+" x:href="#551" r:neighbour="43"/><directedEdge orientation="+" x:href="#552"/></Face></r:road>
<r:road g:id="5"><Face><directedEdge orientation="+" x:href="#561" r:neighbour="46"/><directedEdge orientation="+" x:href="#562"/><directedEdge orientation="+" x:href="#563" r:neighbour="66"/><directedEdge orientation="+" x:href="#564"/><directedEdge orientation="+" x:href="#565" r:neighbour="49"/><directedEdge orientation="+" x:href="#566"/><directedEdge orientation="+" x:href="#567" r:neighbour="48"/><directedEdge orientation="+" x:href="#568"/></Face></r:road>
<r:road g:id="6"><Face><directedEdge orientation="+" x:href="#577" r:neighbour="52"/><directedEdge orientation="+" x:href="#578"/><directedEdge orientation="+" x:href="#579" r:neighbour="50"/><directedEdge orientation="+" x:href="#580"/><directedEdge orientation="+" x:href="#581" r:neighbour="70"/><directedEdge orientation="+" x:href="#582"/><directedEdge orientation="+" x:href="#583" r:neighbour="53"/><directedEdge orientation="+" x:href="#584"/></Face></r:road>
<r:road g:id="7"><Face><directedEdge orientation="+" x:href="#593" r:neighbour="55"/><directedEdge orientation="+" x:href="#594"/><directedEdge orientation="+" x:href="#595" r:neighbour="53"/><directedEdge orientation="+" x:href="#596"/><directedEdge orientation="+" x:href="#597" r:neighbour="73"/><directedEdge orientation="+" x:href="#598"/><directedEdge orientation="+" x:href="#599" r:neighbour="56"/><directedEdge orientation="+" x:href="#600"/></Face></r:road>
<r:road g:id="8"><Face><directedEdge orientation="+" x:href="#607" r:neighbour="58"/><directedEdge orientation="+" x:href="#608"/><directedEdge orientation="+" x:href="#609" r:neighbour="57"/><directedEdge orientation="+" x:href="#610"/><directedEdge orientation="+" x:href="#611" r:neighbour="59"/><directedEdge orientation="+" x:href="#612"/></Face></r:road>
<r:road g:id="9"><Face><directedEdge orientation="+" x:href="#618" r:neighbour="44"/><directedEdge orientation="+" x:href="#619"/><directedEdge orientation="+" x:href="#620" r:neighbour="61"/><directedEdge orientation="+" x:href="#621"/><directedEdge orientation="+" x:href="#622"/></Face></r:road>
<r:road g:id="10"><Face><directedEdge orientation="+" x:href="#631" r:neighbour="61"/><directedEdge orientation="+" x:href="#632"/><directedEdge orientation="+" x:href="#633" r:neighbour="60"/><directedEdge orientation="+" x:href="#634"/><directedEdge orientation="+" x:href="#635" r:neighbour="79"/><directedEdge orientation="+" x:href="#636"/><directedEdge orientation="+" x:href="#637" r:neighbour="62"/><directedEdge orientation="+" x:href="#638"/></Face></r:road>
<r:road g:id="11"><Face><directedEdge orientation="+" x:href="#645" r:neighbour="67"/><directedEdge orientation="+" x:href="#646"/><directedEdge orientation="+" x:href="#647" r:neighbour="65"/><directedEdge orientation="+" x:href="#648"/><directedEdge orientation="+" x:href="#649" r:neighbour="68"/><directedEdge orientation="+" x:href="#650"/></Face></r:road>
<r:road g:id="12"><Face><directedEdge orientation="+" x:href="#659" r:neighbour="71"/><directedEdge orientation="+" x:href="#660"/><directedEdge orientation="+" x:href="#661" r:neighbour="69"/><directedEdge orientation="+" x:href="#662"/><directedEdge orientation="+" x:href="#663" r:neighbour="87"/><directedEdge orientation="+" x:href="#664"/><directedEdge orientation="+" x:href="#665" r:neighbour="72"/><directedEdge orientation="+" x:href="#666"/></Face></r:road>
<r:road g:id="13"><Face><directedEdge orientation="+" x:href="#675" r:neighbour="74"/><directedEdge orientation="+" x:href="#676"/><directedEdge orientation="+" x:href="#677" r:neighbour="72"/><directedEdge orientation="+" x:href="#678"/><directedEdge orientation="+" x:href="#679" r:neighbour="91"/><directedEdge orientation="+" x:href="#680"/><directedEdge orientation="+" x:href="#681" r:neighbour="75"/><directedEdge orientation="+" x:href="#682"/></Face></r:road>
<r:road g:id="14"><Face><directedEdge orientation="+" x:href="#689" r:neighbour="76"/><directedEdge orientation="+" x:href="#690"/><directedEdge orientation="+" x:href="#691" r:neighbour="93"/><directedEdge orientation="+" x:href="#692"/><directedEdge orientation="+" x:href="#693" r:neighbour="77"/><directedEdge orientation="+" x:href="#694"/></Face></r:road>
<r:road g:id="15"><Face><directedEdge orientation="+" x:href="#703" r:neighbour="80"/><directedEdge orientation="+" x:href="#704"/><directedEdge orientation="+" x:href="#705" r:neighbour="78"/><directedEdge orientation="+" x:href="#706"/><directedEdge orientation="+" x:href="#707" r:neighbour="97"/><directedEdge orientation="+" x:href="#708"/><directedEdge orientation="+" x:href="#709" r:neighbour="81"/><directedEdge orientation="+" x:href="#710"/></Face></r:road>
<r:road g:id="16"><Face><directedEdge orientation="+" x:href="#717" r:neighbour="84"/><directedEdge orientation="+" x:href="#718"/><directedEdge orientation="+" x:href="#719" r:neighbour="103"/><directedEdge orientation="+" x:href="#720"/><directedEdge orientation="+" x:href="#721" r:neighbour="85"/><directedEdge orientation="+" x:href="#722"/></Face></r:road>
<r:road g:id="17"><Face><directedEdge orientation="+" x:href="#731" r:neighbour="88"/><directedEdge orientation="+" x:href="#732"/><directedEdge orientation="+" x:href="#733" r:neighbour="86"/><directedEdge orientation="+" x:href="#734"/><directedEdge orientation="+" x:href="#735" r:neighbour="105"/><directedEdge orientation="+" x:href="#736"/><directedEdge orientation="+" x:href="#737" r:neighbour="89"/><directedEdge orientation="+" x:href="#738"/></Face></r:road>
<r:road g:id="18"><Face><directedEdge orientation="+" x:href="#745" r:neighbour="92"/><directedEdge orientation="+" x:href="#746"/><directedEdge orientation="+" x:href="#747" r:neighbour="90"/><directedEdge orientation="+" x:href="#748"/><directedEdge orientation="+" x:href="#749" r:neighbour="108"/><directedEdge orientation="+" x:href="#750"/></Face></r:road>
<r:road g:id="19"><Face><directedEdge orientation="+" x:href="#757" r:neighbour="94"/><directedEdge orientation="+" x:href="#758"/><directedEdge orientation="+" x:href="#759" r:neighbour="112"/><directedEdge orientation="+" x:href="#760"/><directedEdge orientation="+" x:href="#761" r:neighbour="95"/><directedEdge orientation="+" x:href="#762"/></Face></r:road>
<r:road g:id="20"><Face><directedEdge orientation="+" x:href="#771" r:neighbour="98"/><directedEdge orientation="+" x:href="#772"/><directedEdge orientation="+" x:href="#773" r:neighbour="96"/><directedEdge orientation="+" x:href="#774"/><directedEdge orientation="+" x:href="#775" r:neighbour="114"/><directedEdge orientation="+" x:href="#776"/><directedEdge orientation="+" x:href="#777" r:neighbour="99"/><directedEdge orientation="+" x:href="#778"/></Face></r:road>
<r:road g:id="21"><Face><directedEdge orientation="+" x:href="#785" r:neighbour="104"/><directedEdge orientation="+" x:href="#786"/><directedEdge orientation="+" x:href="#787" r:neighbour="102"/><directedEdge orientation="+" x:href="#788"/><directedEdge orientation="+" x:href="#789" r:neighbour="118"/><directedEdge orientation="+" x:href="#790"/></Face></r:road>
<r:road g:id="22"><Face><directedEdge orientation="+" x:href="#797" r:neighbour="106"/><directedEdge orientation="+" x:href="#798"/><directedEdge orientation="+" x:href="#799" r:neighbour="122"/><directedEdge orientation="+" x:href="#800"/><directedEdge orientation="+" x:href="#801" r:neighbour="107"/><directedEdge orientation="+" x:href="#802"/></Face></r:road>
<r:road g:id="23"><Face><directedEdge orientation="+" x:href="#809" r:neighbour="109"/><directedEdge orientation="+" x:href="#810"/><directedEdge orientation="+" x:href="#811" r:neighbour="107"/><directedEdge orientation="+" x:href="#812"/><directedEdge orientation="+" x:href="#813" r:neighbour="110"/><directedEdge orientation="+" x:href="#814"/></Face></r:road>
<r:road g:id="24"><Face><directedEdge orientation="+" x:href="#821" r:neighbour="113"/><directedEdge orientation="+" x:href="#822"/><directedEdge orientation="+" x:href="#823" r:neighbour="111"/><directedEdge orientation="+" x:href="#824"/><directedEdge orientation="+" x:href="#825" r:neighbour="127"/><directedEdge orientation="+" x:href="#826"/></Face></r:road>
<r:road g:id="25"><Face><directedEdge orientation="+" x:href="#833" r:neighbour="115"/><directedEdge orientation="+" x:href="#834"/><directedEdge orientation="+" x:href="#835" r:neighbour="131"/><directedEdge orientation="+" x:href="#836"/><directedEdge orientation="+" x:href="#837" r:neighbour="116"/><directedEdge orientation="+" x:href="#838"/></Face></r:road>
<r:road g:id="26"><Face><directedEdge orientation="+" x:href="#844" r:neighbour="119"/><directedEdge orientation="+" x:href="#845"/><directedEdge orientation="+" x:href="#846"/><directedEdge orientation="+" x:href="#847" r:neighbour="120"/><directedEdge orientation="+" x:href="#848"/></Face></r:road>
<r:road g:id="27"><Face><directedEdge orientation="+" x:href="#857" r:neighbour="123"/><directedEdge orientation="+" x:href="#858"/><directedEdge orientation="+" x:href="#859" r:neighbour="121"/><directedEdge orientation="+" x:href="#860"/><directedEdge orientation="+" x:href="#861" r:neighbour="133"/><directedEdge orientation="+" x:href="#862"/><directedEdge orientation="+" x:href="#863" r:neighbour="124"/><directedEdge orientation="+" x:href="#864"/></Face></r:road>
<r:road g:id="28"><Face><directedEdge orientation="+" x:href="#871" r:neighbour="124"/><directedEdge orientation="+" x:href="#872"/><directedEdge orientation="+" x:href="#873" r:neighbour="135"/><directedEdge orientation="+" x:href="#874"/><directedEdge orientation="+" x:href="#875" r:neighbour="125"/><directedEdge orientation="+" x:href="#876"/></Face></r:road>
<r:road g:id="29"><Face><directedEdge orientation="+" x:href="#885" r:neighbour="128"/><directedEdge orientation="+" x:href="#886"/><directedEdge orientation="+" x:href="#887" r:neighbour="126"/><directedEdge orientation="+" x:href="#888"/><directedEdge orientation="+" x:href="#889" r:neighbour="136"/><directedEdge orientation="+" x:href="#890"/><directedEdge orientation="+" x:href="#891" r:neighbour="129"/><directedEdge orientation="+" x:href="#892"/></Face></r:road>
<r:road g:id="30"><Face><directedEdge orientation="+" x:href="#898" r:neighbour="130"/><directedEdge orientation="+" x:href="#899"/><directedEdge orientation="+" x:href="#900"/><directedEdge orientation="+" x:href="#901" r:neighbour="132"/><directedEdge orientation="+" x:href="#902"/></Face></r:road>
<r:road g:id="31"><Face><directedEdge orientation="+" x:href="#909"/><directedEdge orientation="+" x:href="#910" r:neighbour="141"/><directedEdge orientation="+" x:href="#911"/><directedEdge orientation="-" x:href="#510" r:neighbour="1"/><directedEdge orientation="+" x:href="#912"/><directedEdge orientation="+" x:href="#913" r:neighbour="166"/><directedEdge orientation="+" x:href="#914"/><directedEdge orientation="+" x:href="#915" r:neighbour="32"/></Face></r:road>
<r:road g:id="32"><Face><directedEdge orientation="+" x:href="#916"/><directedEdge orientation="-" x:href="#915" r:neighbour="31"/><directedEdge orientation="+" x:href="#917"/><directedEdge orientation="-" x:href="#523" r:neighbour="2"/></Face></r:road>
<r:road g:id="33"><Face><directedEdge orientation="+" x:href="#928"/><directedEdge orientation="+" x:href="#929" r:neighbour="149"/><directedEdge orientation="+" x:href="#930"/><directedEdge orientation="+" x:href="#931"/><directedEdge orientation="+" x:href="#932"/><directedEdge orientation="+" x:href="#933" r:neighbour="142"/><directedEdge orientation="+" x:href="#934"/><directedEdge orientation="+" x:href="#935" r:neighbour="139"/><directedEdge orientation="+" x:href="#936"/><directedEdge orientation="+" x:href="#937" r:neighbour="34"/></Face></r:road>
<r:road g:id="34"><Face><directedEdge orientation="+" x:href="#944"/><directedEdge orientation="+" x:href="#945" r:neighbour="147"/><directedEdge orientation="+" x:href="#946"/><directedEdge orientation="-" x:href="#937" r:neighbour="33"/><directedEdge orientation="+" x:href="#947"/><directedEdge orientation="+" x:href="#948" r:neighbour="138"/><directedEdge orientation="+" x:href="#949"/><directedEdge orientation="+" x:href="#950" r:neighbour="35"/></Face></r:road>
<r:road g:id="35"><Face><directedEdge orientation="+" x:href="#955"/><directedEdge orientation="+" x:href="#956" r:neighbour="143"/><directedEdge orientation="+" x:href="#957"/><directedEdge orientation="-" x:href="#950" r:neighbour="34"/><directedEdge orientation="+" x:href="#958"/><directedEdge orientation="+" x:href="#959" r:neighbour="140"/><directedEdge orientation="+" x:href="#960"/><directedEdge orientation="-" x:href="#521" r:neighbour="2"/></Face></r:road>
<r:road g:id="36"><Face><directedEdge orientation="+" x:href="#961"/><directedEdge orientation="-" x:href="#527" r:neighbour="2"/><directedEdge orientation="+" x:href="#962"/><directedEdge orientation="-" x:href="#535" r:neighbour="3"/></Face></r:road>
<r:road g:id="37"><Face><directedEdge orientation="+" x:href="#973"/><directedEdge orientation="+" x:href="#974" r:neighbour="154"/><directedEdge orientation="+" x:href="#975"/><directedEdge orientation="+" x:href="#976"/><directedEdge orientation="+" x:href="#977"/><directedEdge orientation="+" x:href="#978" r:neighbour="150"/><directedEdge orientation="+" x:href="#979"/><directedEdge orientation="+" x:href="#980" r:neighbour="146"/><directedEdge orientation="+" x:href="#981"/><directedEdge orientation="+" x:href="#982" r:neighbour="38"/></Face></r:road>
<r:road g:id="38"><Face><directedEdge orientation="+" x:href="#989"/><directedEdge orientation="+" x:href="#990" r:neighbour="156"/><directedEdge orientation="+" x:href="#991"/><directedEdge orientation="-" x:href="#982" r:neighbour="37"/><directedEdge orientation="+" x:href="#992"/><directedEdge orientation="+" x:href="#993" r:neighbour="148"/><directedEdge orientation="+" x:href="#994"/><directedEdge orientation="+" x:href="#995" r:neighbour="39"/></Face></r:road>
<r:road g:id="39"><Face><directedEdge orientation="+" x:href="#1002"/><directedEdge orientation="+" x:href="#1003" r:neighbour="152"/><directedEdge orientation="+" x:href="#1004"/><directedEdge orientation="-" x:href="#995" r:neighbour="38"/><directedEdge orientation="+" x:href="#1005"/><directedEdge orientation="+" x:href="#1006" r:neighbour="145"/><directedEdge orientation="+" x:href="#1007"/><directedEdge orientation="+" x:href="#1008" r:neighbour="144"/><directedEdge orientation="+" x:href="#1009"/><directedEdge orientation="-" x:href="#539" r:neighbour="3"/></Face></r:road>
<r:road g:id="40"><Face><directedEdge orientation="+" x:href="#1020"/><directedEdge orientation="+" x:href="#1021" r:neighbour="161"/><directedEdge orientation="+" x:href="#1022"/><directedEdge orientation="+" x:href="#1023" r:neighbour="160"/><directedEdge orientation="+" x:href="#1024"/><directedEdge orientation="+" x:href="#1025"/><directedEdge orientation="+" x:href="#1026"/><directedEdge orientation="+" x:href="#1027" r:neighbour="153"/><directedEdge orientation="+" x:href="#1028"/><directedEdge orientation="+" x:href="#1029" r:neighbour="41"/></Face></r:road>
<r:road g:id="41"><Face><directedEdge orientation="+" x:href="#1034"/><directedEdge orientation="-" x:href="#1029" r:neighbour="40"/><directedEdge orientation="+" x:href="#1035"/><directedEdge orientation="+" x:href="#1036" r:neighbour="155"/><directedEdge orientation="+" x:href="#1037"/><directedEdge orientation="+" x:href="#1038" r:neighbour="42"/></Face></r:road>
<r:road g:id="42"><Face><directedEdge orientation="+" x:href="#1043"/><directedEdge orientation="+" x:href="#1044" r:neighbour="159"/><directedEdge orientation="+" x:href="#1045"/><directedEdge orientation="-" x:href="#1038" r:neighbour="41"/><directedEdge orientation="+" x:href="#1046"/><directedEdge orientation="+" x:href="#1047" r:neighbour="151"/><directedEdge orientation="+" x:href="#1048"/><directedEdge orientation="-" x:href="#547" r:neighbour="4"/></Face></r:road>
<r:road g:id="43"><Face><directedEdge orientation="+" x:href="#1053"/><directedEdge orientation="-" x:href="#551" r:neighbour="4"/><directedEdge orientation="+" x:href="#1054"/><directedEdge orientation="+" x:href="#1055" r:neighbour="180"/><directedEdge orientation="+" x:href="#1056"/><directedEdge orientation="+" x:href="#1057" r:neighbour="44"/></Face></r:road>
<r:road g:id="44"><Face><directedEdge orientation="+" x:href="#1064"/><directedEdge orientation="+" x:href="#1065" r:neighbour="157"/><directedEdge orientation="+" x:href="#1066"/><directedEdge orientation="+" x:href="#1067" r:neighbour="158"/><directedEdge orientation="+" x:href="#1068"/><directedEdge orientation="-" x:href="#1057" r:neighbour="43"/><directedEdge orientation="+" x:href="#1069"/><directedEdge orientation="+" x:href="#1070" r:neighbour="177"/><directedEdge orientation="+" x:href="#1071"/><directedEdge orientation="-" x:href="#618" r:neighbour="9"/></Face></r:road>
<r:road g:id="45"><Face><directedEdge orientation="+" x:href="#1078"/><directedEdge orientation="+" x:href="#1079" r:neighbour="164"/><directedEdge orientation="+" x:href="#1080"/><directedEdge orientation="+" x:href="#1081"/><directedEdge orientation="+" x:href="#1082"/><directedEdge orientation="+" x:href="#1083" r:neighbour="46"/></Face></r:road>
<r:road g:id="46"><Face><directedEdge orientation="+" x:href="#1086"/><directedEdge orientation="-" x:href="#1083" r:neighbour="45"/><directedEdge orientation="+" x:href="#1087"/><directedEdge orientation="+" x:href="#1088" r:neighbour="188"/><directedEdge orientation="+" x:href="#1089"/><directedEdge orientation="-" x:href="#561" r:neighbour="5"/></Face></r:road>
<r:road g:id="47"><Face><directedEdge orientation="+" x:href="#1094"/><directedEdge orientation="-" x:href="#508" r:neighbour="1"/><directedEdge orientation="+" x:href="#1095"/><directedEdge orientation="+" x:href="#1096" r:neighbour="162"/><directedEdge orientation="+" x:href="#1097"/><directedEdge orientation="+" x:href="#1098" r:neighbour="48"/></Face></r:road>
<r:road g:id="48"><Face><directedEdge orientation="+" x:href="#1101"/><directedEdge orientation="-" x:href="#1098" r:neighbour="47"/><directedEdge orientation="+" x:href="#1102"/><directedEdge orientation="+" x:href="#1103" r:neighbour="163"/><directedEdge orientation="+" x:href="#1104"/><directedEdge orientation="-" x:href="#567" r:neighbour="5"/></Face></r:road>
<r:road g:id="49"><Face><directedEdge orientation="+" x:href="#1107"/><directedEdge orientation="-" x:href="#565" r:neighbour="5"/><directedEdge orientation="+" x:href="#1108"/><directedEdge orientation="+" x:href="#1109" r:neighbour="50"/></Face></r:road>
<r:road g:id="50"><Face><directedEdge orientation="+" x:href="#1114"/><directedEdge orientation="+" x:href="#1115" r:neighbour="165"/><directedEdge orientation="+" x:href="#1116"/><directedEdge orientation="-" x:href="#1109" r:neighbour="49"/><directedEdge orientation="+" x:href="#1117"/><directedEdge orientation="+" x:href="#1118" r:neighbour="191"/><directedEdge orientation="+" x:href="#1119"/><directedEdge orientation="-" x:href="#579" r:neighbour="6"/></Face></r:road>
<r:road g:id="51"><Face><directedEdge orientation="+" x:href="#1122"/><directedEdge orientation="-" x:href="#525" r:neighbour="2"/><directedEdge orientation="+" x:href="#1123"/><directedEdge orientation="+" x:href="#1124" r:neighbour="52"/></Face></r:road>
<r:road g:id="52"><Face><directedEdge orientation="+" x:href="#1125"/><directedEdge orientation="-" x:href="#1124" r:neighbour="51"/><directedEdge orientation="+" x:href="#1126"/><directedEdge orientation="-" x:href="#577" r:neighbour="6"/></Face></r:road>
<r:road g:id="53"><Face><directedEdge orientation="+" x:href="#1131"/><directedEdge orientation="+" x:href="#1132" r:neighbour="167"/><directedEdge orientation="+" x:href="#1133"/><directedEdge orientation="-" x:href="#583" r:neighbour="6"/><directedEdge orientation="+" x:href="#1134"/><directedEdge orientation="+" x:href="#1135" r:neighbour="193"/><directedEdge orientation="+" x:href="#1136"/><directedEdge orientation="-" x:href="#595" r:neighbour="7"/></Face></r:road>
<r:road g:id="54"><Face><directedEdge orientation="+" x:href="#1143"/><directedEdge orientation="+" x:href="#1144" r:neighbour="172"/><directedEdge orientation="+" x:href="#1145"/><directedEdge orientation="-" x:href="#537" r:neighbour="3"/><directedEdge orientation="+" x:href="#1146"/><directedEdge orientation="+" x:href="#1147" r:neighbour="168"/><directedEdge orientation="+" x:href="#1148"/><directedEdge orientation="+" x:href="#1149" r:neighbour="55"/></Face></r:road>
<r:road g:id="55"><Face><directedEdge orientation="+" x:href="#1152"/><directedEdge orientation="+" x:href="#1153" r:neighbour="171"/><directedEdge orientation="+" x:href="#1154"/><directedEdge orientation="-" x:href="#1149" r:neighbour="54"/><directedEdge orientation="+" x:href="#1155"/><directedEdge orientation="-" x:href="#593" r:neighbour="7"/></Face></r:road>
<r:road g:id="56"><Face><directedEdge orientation="+" x:href="#1164"/><directedEdge orientation="+" x:href="#1165" r:neighbour="169"/><directedEdge orientation="+" x:href="#1166"/><directedEdge orientation="+" x:href="#1167" r:neighbour="170"/><directedEdge orientation="+" x:href="#1168"/><directedEdge orientation="-" x:href="#599" r:neighbour="7"/><directedEdge orientation="+" x:href="#1169"/><directedEdge orientation="+" x:href="#1170" r:neighbour="199"/><directedEdge orientation="+" x:href="#1171"/><directedEdge orientation="+" x:href="#1172" r:neighbour="57"/></Face></r:road>
<r:road g:id="57"><Face><directedEdge orientation="+" x:href="#1179"/><directedEdge orientation="+" x:href="#1180" r:neighbour="174"/><directedEdge orientation="+" x:href="#1181"/><directedEdge orientation="-" x:href="#1172" r:neighbour="56"/><directedEdge orientation="+" x:href="#1182"/><directedEdge orientation="+" x:href="#1183" r:neighbour="201"/><directedEdge orientation="+" x:href="#1184"/><directedEdge orientation="+" x:href="#1185" r:neighbour="194"/><directedEdge orientation="+" x:href="#1186"/><directedEdge orientation="-" x:href="#609" r:neighbour="8"/></Face></r:road>
<r:road g:id="58"><Face><directedEdge orientation="+" x:href="#1193"/><directedEdge orientation="+" x:href="#1194" r:neighbour="181"/><directedEdge orientation="+" x:href="#1195"/><directedEdge orientation="-" x:href="#549" r:neighbour="4"/><directedEdge orientation="+" x:href="#1196"/><directedEdge orientation="+" x:href="#1197" r:neighbour="175"/><directedEdge orientation="+" x:href="#1198"/><directedEdge orientation="+" x:href="#1199" r:neighbour="173"/><directedEdge orientation="+" x:href="#1200"/><directedEdge orientation="-" x:href="#607" r:neighbour="8"/></Face></r:road>
<r:road g:id="59"><Face><directedEdge orientation="+" x:href="#1207"/><directedEdge orientation="+" x:href="#1208" r:neighbour="179"/><directedEdge orientation="+" x:href="#1209"/><directedEdge orientation="-" x:href="#611" r:neighbour="8"/><directedEdge orientation="+" x:href="#1210"/><directedEdge orientation="+" x:href="#1211" r:neighbour="203"/><directedEdge orientation="+" x:href="#1212"/><directedEdge orientation="+" x:href="#1213" r:neighbour="60"/></Face></r:road>
<r:road g:id="60"><Face><directedEdge orientation="+" x:href="#1218"/><directedEdge orientation="+" x:href="#1219" r:neighbour="176"/><directedEdge orientation="+" x:href="#1220"/><directedEdge orientation="-" x:href="#1213" r:neighbour="59"/><directedEdge orientation="+" x:href="#1221"/><directedEdge orientation="+" x:href="#1222" r:neighbour="204"/><directedEdge orientation="+" x:href="#1223"/><directedEdge orientation="-" x:href="#633" r:neighbour="10"/></Face></r:road>
<r:road g:id="61"><Face><directedEdge orientation="+" x:href="#1228"/><directedEdge orientation="+" x:href="#1229" r:neighbour="184"/><directedEdge orientation="+" x:href="#1230"/><directedEdge orientation="-" x:href="#620" r:neighbour="9"/><directedEdge orientation="+" x:href="#1231"/><directedEdge orientation="+" x:href="#1232" r:neighbour="178"/><directedEdge orientation="+" x:href="#1233"/><directedEdge orientation="-" x:href="#631" r:neighbour="10"/></Face></r:road>
<r:road g:id="62"><Face><directedEdge orientation="+" x:href="#1240"/><directedEdge orientation="+" x:href="#1241" r:neighbour="183"/><directedEdge orientation="+" x:href="#1242"/><directedEdge orientation="-" x:href="#637" r:neighbour="10"/><directedEdge orientation="+" x:href="#1243"/><directedEdge orientation="+" x:href="#1244" r:neighbour="207"/><directedEdge orientation="+" x:href="#1245"/><directedEdge orientation="+" x:href="#1246" r:neighbour="63"/></Face></r:road>
<r:road g:id="63"><Face><directedEdge orientation="+" x:href="#1253"/><directedEdge orientation="+" x:href="#1254" r:neighbour="182"/><directedEdge orientation="+" x:href="#1255"/><directedEdge orientation="-" x:href="#1246" r:neighbour="62"/><directedEdge orientation="+" x:href="#1256"/><directedEdge orientation="+" x:href="#1257" r:neighbour="210"/><directedEdge orientation="+" x:href="#1258"/><directedEdge orientation="+" x:href="#1259"/></Face></r:road>
<r:road g:id="64"><Face><directedEdge orientation="+" x:href="#1268"/><directedEdge orientation="+" x:href="#1269" r:neighbour="187"/><directedEdge orientation="+" x:href="#1270"/><directedEdge orientation="+" x:href="#1271"/><directedEdge orientation="+" x:href="#1272"/><directedEdge orientation="+" x:href="#1273" r:neighbour="213"/><directedEdge orientation="+" x:href="#1274"/><directedEdge orientation="+" x:href="#1275" r:neighbour="65"/></Face></r:road>
<r:road g:id="65"><Face><directedEdge orientation="+" x:href="#1276"/><directedEdge orientation="-" x:href="#1275" r:neighbour="64"/><directedEdge orientation="+" x:href="#1277"/><directedEdge orientation="-" x:href="#647" r:neighbour="11"/></Face></r:road>
<r:road g:id="66"><Face><directedEdge orientation="+" x:href="#1282"/><directedEdge orientation="-" x:href="#563" r:neighbour="5"/><directedEdge orientation="+" x:href="#1283"/><directedEdge orientation="+" x:href="#1284" r:neighbour="185"/><directedEdge orientation="+" x:href="#1285"/><directedEdge orientation="+" x:href="#1286" r:neighbour="67"/></Face></r:road>
<r:road g:id="67"><Face><directedEdge orientation="+" x:href="#1291"/><directedEdge orientation="+" x:href="#1292" r:neighbour="190"/><directedEdge orientation="+" x:href="#1293"/><directedEdge orientation="-" x:href="#1286" r:neighbour="66"/><directedEdge orientation="+" x:href="#1294"/><directedEdge orientation="+" x:href="#1295" r:neighbour="186"/><directedEdge orientation="+" x:href="#1296"/><directedEdge orientation="-" x:href="#645" r:neighbour="11"/></Face></r:road>
<r:road g:id="68"><Face><directedEdge orientation="+" x:href="#1301"/><directedEdge orientation="-" x:href="#649" r:neighbour="11"/><directedEdge orientation="+" x:href="#1302"/><directedEdge orientation="+" x:href="#1303" r:neighbour="214"/><directedEdge orientation="+" x:href="#1304"/><directedEdge orientation="+" x:href="#1305" r:neighbour="69"/></Face></r:road>
<r:road g:id="69"><Face><directedEdge orientation="+" x:href="#1312"/><directedEdge orientation="+" x:href="#1313" r:neighbour="189"/><directedEdge orientation="+" x:href="#1314"/><directedEdge orientation="-" x:href="#1305" r:neighbour="68"/><directedEdge orientation="+" x:href="#1315"/><directedEdge orientation="+" x:href="#1316" r:neighbour="219"/><directedEdge orientation="+" x:href="#1317"/><directedEdge orientation="+" x:href="#1318" r:neighbour="217"/><directedEdge orientation="+" x:href="#1319"/><directedEdge orientation="-" x:href="#661" r:neighbour="12"/></Face></r:road>
<r:road g:id="70"><Face><directedEdge orientation="+" x:href="#1322"/><directedEdge orientation="-" x:href="#581" r:neighbour="6"/><directedEdge orientation="+" x:href="#1323"/><directedEdge orientation="+" x:href="#1324" r:neighbour="71"/></Face></r:road>
<r:road g:id="71"><Face><directedEdge orientation="+" x:href="#1325"/><directedEdge orientation="-" x:href="#1324" r:neighbour="70"/><directedEdge orientation="+" x:href="#1326"/><directedEdge orientation="-" x:href="#659" r:neighbour="12"/></Face></r:road>
<r:road g:id="72"><Face><directedEdge orientation="+" x:href="#1333"/><directedEdge orientation="+" x:href="#1334" r:neighbour="192"/><directedEdge orientation="+" x:href="#1335"/><directedEdge orientation="-" x:href="#665" r:neighbour="12"/><directedEdge orientation="+" x:href="#1336"/><directedEdge orientation="+" x:href="#1337" r:neighbour="222"/><directedEdge orientation="+" x:href="#1338"/><directedEdge orientation="+" x:href="#1339" r:neighbour="221"/><directedEdge orientation="+" x:href="#1340"/><directedEdge orientation="-" x:href="#677" r:neighbour="13"/></Face></r:road>
<r:road g:id="73"><Face><directedEdge orientation="+" x:href="#1345"/><directedEdge orientation="+" x:href="#1346" r:neighbour="198"/><directedEdge orientation="+" x:href="#1347"/><directedEdge orientation="-" x:href="#597" r:neighbour="7"/><directedEdge orientation="+" x:href="#1348"/><directedEdge orientation="+" x:href="#1349" r:neighbour="74"/></Face></r:road>
<r:road g:id="74"><Face><directedEdge orientation="+" x:href="#1352"/><directedEdge orientation="+" x:href="#1353" r:neighbour="197"/><directedEdge orientation="+" x:href="#1354"/><directedEdge orientation="-" x:href="#1349" r:neighbour="73"/><directedEdge orientation="+" x:href="#1355"/><directedEdge orientation="-" x:href="#675" r:neighbour="13"/></Face></r:road>
<r:road g:id="75"><Face><directedEdge orientation="+" x:href="#1362"/><directedEdge orientation="+" x:href="#1363" r:neighbour="196"/><directedEdge orientation="+" x:href="#1364"/><directedEdge orientation="-" x:href="#681" r:neighbour="13"/><directedEdge orientation="+" x:href="#1365"/><directedEdge orientation="+" x:href="#1366" r:neighbour="231"/><directedEdge orientation="+" x:href="#1367"/><directedEdge orientation="+" x:href="#1368" r:neighbour="76"/></Face></r:road>
<r:road g:id="76"><Face><directedEdge orientation="+" x:href="#1375"/><directedEdge orientation="+" x:href="#1376" r:neighbour="195"/><directedEdge orientation="+" x:href="#1377"/><directedEdge orientation="+" x:href="#1378" r:neighbour="200"/><directedEdge orientation="+" x:href="#1379"/><directedEdge orientation="-" x:href="#1368" r:neighbour="75"/><directedEdge orientation="+" x:href="#1380"/><directedEdge orientation="+" x:href="#1381" r:neighbour="227"/><directedEdge orientation="+" x:href="#1382"/><directedEdge orientation="-" x:href="#689" r:neighbour="14"/></Face></r:road>
<r:road g:id="77"><Face><directedEdge orientation="+" x:href="#1387"/><directedEdge orientation="+" x:href="#1388" r:neighbour="202"/><directedEdge orientation="+" x:href="#1389"/><directedEdge orientation="-" x:href="#693" r:neighbour="14"/><directedEdge orientation="+" x:href="#1390"/><directedEdge orientation="+" x:href="#1391" r:neighbour="78"/></Face></r:road>
<r:road g:id="78"><Face><directedEdge orientation="+" x:href="#1394"/><directedEdge orientation="+" x:href="#1395" r:neighbour="206"/><directedEdge orientation="+" x:href="#1396"/><directedEdge orientation="-" x:href="#1391" r:neighbour="77"/><directedEdge orientation="+" x:href="#1397"/><directedEdge orientation="-" x:href="#705" r:neighbour="15"/></Face></r:road>
<r:road g:id="79"><Face><directedEdge orientation="+" x:href="#1404"/><directedEdge orientation="+" x:href="#1405" r:neighbour="208"/><directedEdge orientation="+" x:href="#1406"/><directedEdge orientation="-" x:href="#635" r:neighbour="10"/><directedEdge orientation="+" x:href="#1407"/><directedEdge orientation="+" x:href="#1408" r:neighbour="205"/><directedEdge orientation="+" x:href="#1409"/><directedEdge orientation="+" x:href="#1410" r:neighbour="80"/></Face></r:road>
<r:road g:id="80"><Face><directedEdge orientation="+" x:href="#1411"/><directedEdge orientation="-" x:href="#1410" r:neighbour="79"/><directedEdge orientation="+" x:href="#1412"/><directedEdge orientation="-" x:href="#703" r:neighbour="15"/></Face></r:road>
<r:road g:id="81"><Face><directedEdge orientation="+" x:href="#1421"/><directedEdge orientation="+" x:href="#1422" r:neighbour="209"/><directedEdge orientation="+" x:href="#1423"/><directedEdge orientation="-" x:href="#709" r:neighbour="15"/><directedEdge orientation="+" x:href="#1424"/><directedEdge orientation="+" x:href="#1425" r:neighbour="233"/><directedEdge orientation="+" x:href="#1426"/><directedEdge orientation="+" x:href="#1427" r:neighbour="235"/><directedEdge orientation="+" x:href="#1428"/><directedEdge orientation="+" x:href="#1429" r:neighbour="82"/></Face></r:road>
<r:road g:id="82"><Face><directedEdge orientation="+" x:href="#1438"/><directedEdge orientation="+" x:href="#1439" r:neighbour="211"/><directedEdge orientation="+" x:href="#1440"/><directedEdge orientation="-" x:href="#1429" r:neighbour="81"/><directedEdge orientation="+" x:href="#1441"/><directedEdge orientation="+" x:href="#1442" r:neighbour="238"/><directedEdge orientation="+" x:href="#1443"/><directedEdge orientation="+" x:href="#1444" r:neighbour="237"/><directedEdge orientation="+" x:href="#1445"/><directedEdge orientation="+" x:href="#1446"/></Face></r:road>
<r:road g:id="83"><Face><directedEdge orientation="+" x:href="#1455"/><directedEdge orientation="+" x:href="#1456"/><directedEdge orientation="+" x:href="#1457"/><directedEdge orientation="+" x:href="#1458" r:neighbour="244"/><directedEdge orientation="+" x:href="#1459"/><directedEdge orientation="+" x:href="#1460" r:neighbour="245"/><directedEdge orientation="+" x:href="#1461"/><directedEdge orientation="+" x:href="#1462" r:neighbour="84"/></Face></r:road>
<r:road g:id="84"><Face><directedEdge orientation="+" x:href="#1465"/><directedEdge orientation="+" x:href="#1466" r:neighbour="212"/><directedEdge orientation="+" x:href="#1467"/><directedEdge orientation="-" x:href="#1462" r:neighbour="83"/><directedEdge orientation="+" x:href="#1468"/><directedEdge orientation="-" x:href="#717" r:neighbour="16"/></Face></r:road>
<r:road g:id="85"><Face><directedEdge orientation="+" x:href="#1473"/><directedEdge orientation="+" x:href="#1474" r:neighbour="218"/><directedEdge orientation="+" x:href="#1475"/><directedEdge orientation="-" x:href="#721" r:neighbour="16"/><directedEdge orientation="+" x:href="#1476"/><directedEdge orientation="+" x:href="#1477" r:neighbour="86"/></Face></r:road>
<r:road g:id="86"><Face><directedEdge orientation="+" x:href="#1480"/><directedEdge orientation="+" x:href="#1481" r:neighbour="215"/><directedEdge orientation="+" x:href="#1482"/><directedEdge orientation="-" x:href="#1477" r:neighbour="85"/><directedEdge orientation="+" x:href="#1483"/><directedEdge orientation="-" x:href="#733" r:neighbour="17"/></Face></r:road>
<r:road g:id="87"><Face><directedEdge orientation="+" x:href="#1490"/><directedEdge orientation="+" x:href="#1491" r:neighbour="223"/><directedEdge orientation="+" x:href="#1492"/><directedEdge orientation="-" x:href="#663" r:neighbour="12"/><directedEdge orientation="+" x:href="#1493"/><directedEdge orientation="+" x:href="#1494" r:neighbour="216"/><directedEdge orientation="+" x:href="#1495"/><directedEdge orientation="+" x:href="#1496" r:neighbour="88"/></Face></r:road>
<r:road g:id="88"><Face><directedEdge orientation="+" x:href="#1497"/><directedEdge orientation="-" x:href="#1496" r:neighbour="87"/><directedEdge orientation="+" x:href="#1498"/><directedEdge orientation="-" x:href="#731" r:neighbour="17"/></Face></r:road>
<r:road g:id="89"><Face><directedEdge orientation="+" x:href="#1503"/><directedEdge orientation="+" x:href="#1504" r:neighbour="225"/><directedEdge orientation="+" x:href="#1505"/><directedEdge orientation="-" x:href="#737" r:neighbour="17"/><directedEdge orientation="+" x:href="#1506"/><directedEdge orientation="+" x:href="#1507" r:neighbour="90"/></Face></r:road>
<r:road g:id="90"><Face><directedEdge orientation="+" x:href="#1510"/><directedEdge orientation="+" x:href="#1511" r:neighbour="224"/><directedEdge orientation="+" x:href="#1512"/><directedEdge orientation="-" x:href="#1507" r:neighbour="89"/><directedEdge orientation="+" x:href="#1513"/><directedEdge orientation="-" x:href="#747" r:neighbour="18"/></Face></r:road>
<r:road g:id="91"><Face><directedEdge orientation="+" x:href="#1520"/><directedEdge orientation="+" x:href="#1521" r:neighbour="230"/><directedEdge orientation="+" x:href="#1522"/><directedEdge orientation="-" x:href="#679" r:neighbour="13"/><directedEdge orientation="+" x:href="#1523"/><directedEdge orientation="+" x:href="#1524" r:neighbour="220"/><directedEdge orientation="+" x:href="#1525"/><directedEdge orientation="+" x:href="#1526" r:neighbour="92"/></Face></r:road>
<r:road g:id="92"><Face><directedEdge orientation="+" x:href="#1529"/><directedEdge orientation="+" x:href="#1530" r:neighbour="229"/><directedEdge orientation="+" x:href="#1531"/><directedEdge orientation="-" x:href="#1526" r:neighbour="91"/><directedEdge orientation="+" x:href="#1532"/><directedEdge orientation="-" x:href="#745" r:neighbour="18"/></Face></r:road>
<r:road g:id="93"><Face><directedEdge orientation="+" x:href="#1537"/><directedEdge orientation="-" x:href="#691" r:neighbour="14"/><directedEdge orientation="+" x:href="#1538"/><directedEdge orientation="+" x:href="#1539" r:neighbour="228"/><directedEdge orientation="+" x:href="#1540"/><directedEdge orientation="+" x:href="#1541" r:neighbour="94"/></Face></r:road>
<r:road g:id="94"><Face><directedEdge orientation="+" x:href="#1544"/><directedEdge orientation="-" x:href="#1541" r:neighbour="93"/><directedEdge orientation="+" x:href="#1545"/><directedEdge orientation="+" x:href="#1546" r:neighbour="226"/><directedEdge orientation="+" x:href="#1547"/><directedEdge orientation="-" x:href="#757" r:neighbour="19"/></Face></r:road>
<r:road g:id="95"><Face><directedEdge orientation="+" x:href="#1552"/><directedEdge orientation="-" x:href="#761" r:neighbour="19"/><directedEdge orientation="+" x:href="#1553"/><directedEdge orientation="+" x:href="#1554" r:neighbour="261"/><directedEdge orientation="+" x:href="#1555"/><directedEdge orientation="+" x:href="#1556" r:neighbour="96"/></Face></r:road>
<r:road g:id="96"><Face><directedEdge orientation="+" x:href="#1559"/><directedEdge orientation="+" x:href="#1560" r:neighbour="232"/><directedEdge orientation="+" x:href="#1561"/><directedEdge orientation="-" x:href="#1556" r:neighbour="95"/><directedEdge orientation="+" x:href="#1562"/><directedEdge orientation="-" x:href="#773" r:neighbour="20"/></Face></r:road>
<r:road g:id="97"><Face><directedEdge orientation="+" x:href="#1565"/><directedEdge orientation="-" x:href="#707" r:neighbour="15"/><directedEdge orientation="+" x:href="#1566"/><directedEdge orientation="+" x:href="#1567" r:neighbour="98"/></Face></r:road>
<r:road g:id="98"><Face><directedEdge orientation="+" x:href="#1570"/><directedEdge orientation="+" x:href="#1571" r:neighbour="234"/><directedEdge orientation="+" x:href="#1572"/><directedEdge orientation="-" x:href="#1567" r:neighbour="97"/><directedEdge orientation="+" x:href="#1573"/><directedEdge orientation="-" x:href="#771" r:neighbour="20"/></Face></r:road>
<r:road g:id="99"><Face><directedEdge orientation="+" x:href="#1578"/><directedEdge orientation="-" x:href="#777" r:neighbour="20"/><directedEdge orientation="+" x:href="#1579"/><directedEdge orientation="+" x:href="#1580" r:neighbour="268"/><directedEdge orientation="+" x:href="#1581"/><directedEdge orientation="+" x:href="#1582" r:neighbour="100"/></Face></r:road>
<r:road g:id="100"><Face><directedEdge orientation="+" x:href="#1591"/><directedEdge orientation="+" x:href="#1592" r:neighbour="239"/><directedEdge orientation="+" x:href="#1593"/><directedEdge orientation="+" x:href="#1594" r:neighbour="236"/><directedEdge orientation="+" x:href="#1595"/><directedEdge orientation="-" x:href="#1582" r:neighbour="99"/><directedEdge orientation="+" x:href="#1596"/><directedEdge orientation="+" x:href="#1597" r:neighbour="269"/><directedEdge orientation="+" x:href="#1598"/><directedEdge orientation="+" x:href="#1599"/></Face></r:road>
<r:road g:id="101"><Face><directedEdge orientation="+" x:href="#1610"/><directedEdge orientation="+" x:href="#1611" r:neighbour="241"/><directedEdge orientation="+" x:href="#1612"/><directedEdge orientation="+" x:href="#1613" r:neighbour="242"/><directedEdge orientation="+" x:href="#1614"/><directedEdge orientation="+" x:href="#1615"/><directedEdge orientation="+" x:href="#1616"/><directedEdge orientation="+" x:href="#1617" r:neighbour="276"/><directedEdge orientation="+" x:href="#1618"/><directedEdge orientation="+" x:href="#1619" r:neighbour="102"/></Face></r:road>
<r:road g:id="102"><Face><directedEdge orientation="+" x:href="#1622"/><directedEdge orientation="-" x:href="#1619" r:neighbour="101"/><directedEdge orientation="+" x:href="#1623"/><directedEdge orientation="+" x:href="#1624" r:neighbour="275"/><directedEdge orientation="+" x:href="#1625"/><directedEdge orientation="-" x:href="#787" r:neighbour="21"/></Face></r:road>
<r:road g:id="103"><Face><directedEdge orientation="+" x:href="#1632"/><directedEdge orientation="+" x:href="#1633" r:neighbour="249"/><directedEdge orientation="+" x:href="#1634"/><directedEdge orientation="-" x:href="#719" r:neighbour="16"/><directedEdge orientation="+" x:href="#1635"/><directedEdge orientation="+" x:href="#1636" r:neighbour="243"/><directedEdge orientation="+" x:href="#1637"/><directedEdge orientation="+" x:href="#1638" r:neighbour="104"/></Face></r:road>
<r:road g:id="104"><Face><directedEdge orientation="+" x:href="#1645"/><directedEdge orientation="+" x:href="#1646" r:neighbour="247"/><directedEdge orientation="+" x:href="#1647"/><directedEdge orientation="+" x:href="#1648" r:neighbour="248"/><directedEdge orientation="+" x:href="#1649"/><directedEdge orientation="-" x:href="#1638" r:neighbour="103"/><directedEdge orientation="+" x:href="#1650"/><directedEdge orientation="+" x:href="#1651" r:neighbour="240"/><directedEdge orientation="+" x:href="#1652"/><directedEdge orientation="-" x:href="#785" r:neighbour="21"/></Face></r:road>
<r:road g:id="105"><Face><directedEdge orientation="+" x:href="#1657"/><directedEdge orientation="+" x:href="#1658" r:neighbour="251"/><directedEdge orientation="+" x:href="#1659"/><directedEdge orientation="-" x:href="#735" r:neighbour="17"/><directedEdge orientation="+" x:href="#1660"/><directedEdge orientation="+" x:href="#1661" r:neighbour="106"/></Face></r:road>
<r:road g:id="106"><Face><directedEdge orientation="+" x:href="#1664"/><directedEdge orientation="-" x:href="#1661" r:neighbour="105"/><directedEdge orientation="+" x:href="#1665"/><directedEdge orientation="+" x:href="#1666" r:neighbour="246"/><directedEdge orientation="+" x:href="#1667"/><directedEdge orientation="-" x:href="#797" r:neighbour="22"/></Face></r:road>
<r:road g:id="107"><Face><directedEdge orientation="+" x:href="#1672"/><directedEdge orientation="+" x:href="#1673" r:neighbour="250"/><directedEdge orientation="+" x:href="#1674"/><directedEdge orientation="-" x:href="#801" r:neighbour="22"/><directedEdge orientation="+" x:href="#1675"/><directedEdge orientation="+" x:href="#1676" r:neighbour="287"/><directedEdge orientation="+" x:href="#1677"/><directedEdge orientation="-" x:href="#811" r:neighbour="23"/></Face></r:road>
<r:road g:id="108"><Face><directedEdge orientation="+" x:href="#1684"/><directedEdge orientation="+" x:href="#1685" r:neighbour="252"/><directedEdge orientation="+" x:href="#1686"/><directedEdge orientation="+" x:href="#1687" r:neighbour="253"/><directedEdge orientation="+" x:href="#1688"/><directedEdge orientation="-" x:href="#749" r:neighbour="18"/><directedEdge orientation="+" x:href="#1689"/><directedEdge orientation="+" x:href="#1690" r:neighbour="109"/></Face></r:road>
<r:road g:id="109"><Face><directedEdge orientation="+" x:href="#1693"/><directedEdge orientation="+" x:href="#1694" r:neighbour="255"/><directedEdge orientation="+" x:href="#1695"/><directedEdge orientation="-" x:href="#1690" r:neighbour="108"/><directedEdge orientation="+" x:href="#1696"/><directedEdge orientation="-" x:href="#809" r:neighbour="23"/></Face></r:road>
<r:road g:id="110"><Face><directedEdge orientation="+" x:href="#1705"/><directedEdge orientation="+" x:href="#1706" r:neighbour="254"/><directedEdge orientation="+" x:href="#1707"/><directedEdge orientation="-" x:href="#813" r:neighbour="23"/><directedEdge orientation="+" x:href="#1708"/><directedEdge orientation="+" x:href="#1709" r:neighbour="292"/><directedEdge orientation="+" x:href="#1710"/><directedEdge orientation="+" x:href="#1711" r:neighbour="294"/><directedEdge orientation="+" x:href="#1712"/><directedEdge orientation="+" x:href="#1713" r:neighbour="111"/></Face></r:road>
<r:road g:id="111"><Face><directedEdge orientation="+" x:href="#1718"/><directedEdge orientation="+" x:href="#1719" r:neighbour="259"/><directedEdge orientation="+" x:href="#1720"/><directedEdge orientation="+" x:href="#1721" r:neighbour="258"/><directedEdge orientation="+" x:href="#1722"/><directedEdge orientation="-" x:href="#1713" r:neighbour="110"/><directedEdge orientation="+" x:href="#1723"/><directedEdge orientation="-" x:href="#823" r:neighbour="24"/></Face></r:road>
<r:road g:id="112"><Face><directedEdge orientation="+" x:href="#1730"/><directedEdge orientation="-" x:href="#759" r:neighbour="19"/><directedEdge orientation="+" x:href="#1731"/><directedEdge orientation="+" x:href="#1732" r:neighbour="256"/><directedEdge orientation="+" x:href="#1733"/><directedEdge orientation="+" x:href="#1734" r:neighbour="257"/><directedEdge orientation="+" x:href="#1735"/><directedEdge orientation="+" x:href="#1736" r:neighbour="113"/></Face></r:road>
<r:road g:id="113"><Face><directedEdge orientation="+" x:href="#1743"/><directedEdge orientation="+" x:href="#1744" r:neighbour="263"/><directedEdge orientation="+" x:href="#1745"/><directedEdge orientation="+" x:href="#1746" r:neighbour="264"/><directedEdge orientation="+" x:href="#1747"/><directedEdge orientation="-" x:href="#1736" r:neighbour="112"/><directedEdge orientation="+" x:href="#1748"/><directedEdge orientation="+" x:href="#1749" r:neighbour="260"/><directedEdge orientation="+" x:href="#1750"/><directedEdge orientation="-" x:href="#821" r:neighbour="24"/></Face></r:road>
<r:road g:id="114"><Face><directedEdge orientation="+" x:href="#1757"/><directedEdge orientation="+" x:href="#1758" r:neighbour="267"/><directedEdge orientation="+" x:href="#1759"/><directedEdge orientation="-" x:href="#775" r:neighbour="20"/><directedEdge orientation="+" x:href="#1760"/><directedEdge orientation="+" x:href="#1761" r:neighbour="262"/><directedEdge orientation="+" x:href="#1762"/><directedEdge orientation="+" x:href="#1763" r:neighbour="115"/></Face></r:road>
<r:road g:id="115"><Face><directedEdge orientation="+" x:href="#1770"/><directedEdge orientation="+" x:href="#1771" r:neighbour="271"/><directedEdge orientation="+" x:href="#1772"/><directedEdge orientation="-" x:href="#1763" r:neighbour="114"/><directedEdge orientation="+" x:href="#1773"/><directedEdge orientation="+" x:href="#1774" r:neighbour="266"/><directedEdge orientation="+" x:href="#1775"/><directedEdge orientation="+" x:href="#1776" r:neighbour="265"/><directedEdge orientation="+" x:href="#1777"/><directedEdge orientation="-" x:href="#833" r:neighbour="25"/></Face></r:road>
<r:road g:id="116"><Face><directedEdge orientation="+" x:href="#1782"/><directedEdge orientation="+" x:href="#1783" r:neighbour="270"/><directedEdge orientation="+" x:href="#1784"/><directedEdge orientation="-" x:href="#837" r:neighbour="25"/><directedEdge orientation="+" x:href="#1785"/><directedEdge orientation="+" x:href="#1786" r:neighbour="117"/></Face></r:road>
<r:road g:id="117"><Face><directedEdge orientation="+" x:href="#1793"/><directedEdge orientation="+" x:href="#1794" r:neighbour="272"/><directedEdge orientation="+" x:href="#1795"/><directedEdge orientation="-" x:href="#1786" r:neighbour="116"/><directedEdge orientation="+" x:href="#1796"/><directedEdge orientation="+" x:href="#1797" r:neighbour="306"/><directedEdge orientation="+" x:href="#1798"/><directedEdge orientation="+" x:href="#1799"/></Face></r:road>
<r:road g:id="118"><Face><directedEdge orientation="+" x:href="#1808"/><directedEdge orientation="+" x:href="#1809" r:neighbour="282"/><directedEdge orientation="+" x:href="#1810"/><directedEdge orientation="+" x:href="#1811" r:neighbour="283"/><directedEdge orientation="+" x:href="#1812"/><directedEdge orientation="-" x:href="#789" r:neighbour="21"/><directedEdge orientation="+" x:href="#1813"/><directedEdge orientation="+" x:href="#1814" r:neighbour="274"/><directedEdge orientation="+" x:href="#1815"/><directedEdge orientation="+" x:href="#1816" r:neighbour="119"/></Face></r:road>
<r:road g:id="119"><Face><directedEdge orientation="+" x:href="#1825"/><directedEdge orientation="+" x:href="#1826" r:neighbour="278"/><directedEdge orientation="+" x:href="#1827"/><directedEdge orientation="+" x:href="#1828" r:neighbour="279"/><directedEdge orientation="+" x:href="#1829"/><directedEdge orientation="-" x:href="#1816" r:neighbour="118"/><directedEdge orientation="+" x:href="#1830"/><directedEdge orientation="+" x:href="#1831" r:neighbour="273"/><directedEdge orientation="+" x:href="#1832"/><directedEdge orientation="+" x:href="#1833" r:neighbour="277"/><directedEdge orientation="+" x:href="#1834"/><directedEdge orientation="-" x:href="#844" r:neighbour="26"/></Face></r:road>
<r:road g:id="120"><Face><directedEdge orientation="+" x:href="#1841"/><directedEdge orientation="+" x:href="#1842" r:neighbour="280"/><directedEdge orientation="+" x:href="#1843"/><directedEdge orientation="-" x:href="#847" r:neighbour="26"/><directedEdge orientation="+" x:href="#1844"/><directedEdge orientation="+" x:href="#1845" r:neighbour="311"/><directedEdge orientation="+" x:href="#1846"/><directedEdge orientation="+" x:href="#1847" r:neighbour="121"/></Face></r:road>
<r:road g:id="121"><Face><directedEdge orientation="+" x:href="#1856"/><directedEdge orientation="+" x:href="#1857" r:neighbour="284"/><directedEdge orientation="+" x:href="#1858"/><directedEdge orientation="+" x:href="#1859" r:neighbour="281"/><directedEdge orientation="+" x:href="#1860"/><directedEdge orientation="-" x:href="#1847" r:neighbour="120"/><directedEdge orientation="+" x:href="#1861"/><directedEdge orientation="+" x:href="#1862" r:neighbour="309"/><directedEdge orientation="+" x:href="#1863"/><directedEdge orientation="+" x:href="#1864" r:neighbour="308"/><directedEdge orientation="+" x:href="#1865"/><directedEdge orientation="-" x:href="#859" r:neighbour="27"/></Face></r:road>
<r:road g:id="122"><Face><directedEdge orientation="+" x:href="#1872"/><directedEdge orientation="+" x:href="#1873" r:neighbour="288"/><directedEdge orientation="+" x:href="#1874"/><directedEdge orientation="-" x:href="#799" r:neighbour="22"/><directedEdge orientation="+" x:href="#1875"/><directedEdge orientation="+" x:href="#1876" r:neighbour="286"/><directedEdge orientation="+" x:href="#1877"/><directedEdge orientation="+" x:href="#1878" r:neighbour="123"/></Face></r:road>
<r:road g:id="123"><Face><directedEdge orientation="+" x:href="#1883"/><directedEdge orientation="+" x:href="#1884" r:neighbour="291"/><directedEdge orientation="+" x:href="#1885"/><directedEdge orientation="-" x:href="#1878" r:neighbour="122"/><directedEdge orientation="+" x:href="#1886"/><directedEdge orientation="+" x:href="#1887" r:neighbour="285"/><directedEdge orientation="+" x:href="#1888"/><directedEdge orientation="-" x:href="#857" r:neighbour="27"/></Face></r:road>
<r:road g:id="124"><Face><directedEdge orientation="+" x:href="#1895"/><directedEdge orientation="+" x:href="#1896" r:neighbour="289"/><directedEdge orientation="+" x:href="#1897"/><directedEdge orientation="+" x:href="#1898" r:neighbour="290"/><directedEdge orientation="+" x:href="#1899"/><directedEdge orientation="-" x:href="#863" r:neighbour="27"/><directedEdge orientation="+" x:href="#1900"/><directedEdge orientation="+" x:href="#1901" r:neighbour="313"/><directedEdge orientation="+" x:href="#1902"/><directedEdge orientation="-" x:href="#871" r:neighbour="28"/></Face></r:road>
<r:road g:id="125"><Face><directedEdge orientation="+" x:href="#1907"/><directedEdge orientation="+" x:href="#1908" r:neighbour="293"/><directedEdge orientation="+" x:href="#1909"/><directedEdge orientation="-" x:href="#875" r:neighbour="28"/><directedEdge orientation="+" x:href="#1910"/><directedEdge orientation="+" x:href="#1911" r:neighbour="126"/></Face></r:road>
<r:road g:id="126"><Face><directedEdge orientation="+" x:href="#1916"/><directedEdge orientation="+" x:href="#1917" r:neighbour="296"/><directedEdge orientation="+" x:href="#1918"/><directedEdge orientation="-" x:href="#1911" r:neighbour="125"/><directedEdge orientation="+" x:href="#1919"/><directedEdge orientation="+" x:href="#1920" r:neighbour="314"/><directedEdge orientation="+" x:href="#1921"/><directedEdge orientation="-" x:href="#887" r:neighbour="29"/></Face></r:road>
<r:road g:id="127"><Face><directedEdge orientation="+" x:href="#1930"/><directedEdge orientation="+" x:href="#1931" r:neighbour="303"/><directedEdge orientation="+" x:href="#1932"/><directedEdge orientation="+" x:href="#1933" r:neighbour="300"/><directedEdge orientation="+" x:href="#1934"/><directedEdge orientation="-" x:href="#825" r:neighbour="24"/><directedEdge orientation="+" x:href="#1935"/><directedEdge orientation="+" x:href="#1936" r:neighbour="295"/><directedEdge orientation="+" x:href="#1937"/><directedEdge orientation="+" x:href="#1938" r:neighbour="128"/></Face></r:road>
<r:road g:id="128"><Face><directedEdge orientation="+" x:href="#1941"/><directedEdge orientation="+" x:href="#1942" r:neighbour="297"/><directedEdge orientation="+" x:href="#1943"/><directedEdge orientation="-" x:href="#1938" r:neighbour="127"/><directedEdge orientation="+" x:href="#1944"/><directedEdge orientation="-" x:href="#885" r:neighbour="29"/></Face></r:road>
<r:road g:id="129"><Face><directedEdge orientation="+" x:href="#1951"/><directedEdge orientation="+" x:href="#1952" r:neighbour="298"/><directedEdge orientation="+" x:href="#1953"/><directedEdge orientation="-" x:href="#891" r:neighbour="29"/><directedEdge orientation="+" x:href="#1954"/><directedEdge orientation="+" x:href="#1955" r:neighbour="316"/><directedEdge orientation="+" x:href="#1956"/><directedEdge orientation="+" x:href="#1957" r:neighbour="130"/></Face></r:road>
<r:road g:id="130"><Face><directedEdge orientation="+" x:href="#1960"/><directedEdge orientation="-" x:href="#1957" r:neighbour="129"/><directedEdge orientation="+" x:href="#1961"/><directedEdge orientation="+" x:href="#1962" r:neighbour="317"/><directedEdge orientation="+" x:href="#1963"/><directedEdge orientation="-" x:href="#898" r:neighbour="30"/></Face></r:road>
<r:road g:id="131"><Face><directedEdge orientation="+" x:href="#1972"/><directedEdge orientation="+" x:href="#1973" r:neighbour="305"/><directedEdge orientation="+" x:href="#1974"/><directedEdge orientation="-" x:href="#835" r:neighbour="25"/><directedEdge orientation="+" x:href="#1975"/><directedEdge orientation="+" x:href="#1976" r:neighbour="301"/><directedEdge orientation="+" x:href="#1977"/><directedEdge orientation="+" x:href="#1978" r:neighbour="302"/><directedEdge orientation="+" x:href="#1979"/><directedEdge orientation="+" x:href="#1980" r:neighbour="132"/></Face></r:road>
<r:road g:id="132"><Face><directedEdge orientation="+" x:href="#1987"/><directedEdge orientation="+" x:href="#1988" r:neighbour="307"/><directedEdge orientation="+" x:href="#1989"/><directedEdge orientation="-" x:href="#1980" r:neighbour="131"/><directedEdge orientation="+" x:href="#1990"/><directedEdge orientation="+" x:href="#1991" r:neighbour="304"/><directedEdge orientation="+" x:href="#1992"/><directedEdge orientation="+" x:href="#1993" r:neighbour="299"/><directedEdge orientation="+" x:href="#1994"/><directedEdge orientation="-" x:href="#901" r:neighbour="30"/></Face></r:road>
<r:road g:id="133"><Face><directedEdge orientation="+" x:href="#1997"/><directedEdge orientation="-" x:href="#861" r:neighbour="27"/><directedEdge orientation="+" x:href="#1998"/><directedEdge orientation="+" x:href="#1999" r:neighbour="134"/></Face></r:road>
<r:road g:id="134"><Face><directedEdge orientation="+" x:href="#2006"/><directedEdge orientation="+" x:href="#2007" r:neighbour="312"/><directedEdge orientation="+" x:href="#2008"/><directedEdge orientation="-" x:href="#1999" r:neighbour="133"/><directedEdge orientation="+" x:href="#2009"/><directedEdge orientation="+" x:href="#2010" r:neighbour="310"/><directedEdge orientation="+" x:href="#2011"/><directedEdge orientation="+" x:href="#2012"/></Face></r:road>
<r:road g:id="135"><Face><directedEdge orientation="+" x:href="#2017"/><directedEdge orientation="+" x:href="#2018" r:neighbour="315"/><directedEdge orientation="+" x:href="#2019"/><directedEdge orientation="-" x:href="#873" r:neighbour="28"/><directedEdge orientation="+" x:href="#2020"/><directedEdge orientation="+" x:href="#2021"/></Face></r:road>
<r:road g:id="136"><Face><directedEdge orientation="+" x:href="#2026"/><directedEdge orientation="+" x:href="#2027" r:neighbour="319"/><directedEdge orientation="+" x:href="#2028"/><directedEdge orientation="-" x:href="#889" r:neighbour="29"/><directedEdge orientation="+" x:href="#2029"/><directedEdge orientation="+" x:href="#2030" r:neighbour="137"/></Face></r:road>
<r:road g:id="137"><Face><directedEdge orientation="+" x:href="#2035"/><directedEdge orientation="+" x:href="#2036" r:neighbour="318"/><directedEdge orientation="+" x:href="#2037"/><directedEdge orientation="-" x:href="#2030" r:neighbour="136"/><directedEdge orientation="+" x:href="#2038"/><directedEdge orientation="+" x:href="#2039"/></Face></r:road>
<r:road g:id="138"><Face><directedEdge orientation="-" x:href="#948" r:neighbour="34"/><directedEdge orientation="+" x:href="#2042"/><directedEdge orientation="+" x:href="#2043" r:neighbour="320"/><directedEdge orientation="+" x:href="#2044"/></Face></r:road>
<r:road g:id="139"><Face><directedEdge orientation="-" x:href="#935" r:neighbour="33"/><directedEdge orientation="+" x:href="#2047"/><directedEdge orientation="+" x:href="#2048" r:neighbour="321"/><directedEdge orientation="+" x:href="#2049"/></Face></r:road>
<r:road g:id="140"><Face><directedEdge orientation="-" x:href="#959" r:neighbour="35"/><directedEdge orientation="+" x:href="#2052"/><directedEdge orientation="+" x:href="#2053" r:neighbour="322"/><directedEdge orientation="+" x:href="#2054"/></Face></r:road>
<r:road g:id="141"><Face><directedEdge orientation="-" x:href="#910" r:neighbour="31"/><directedEdge orientation="+" x:href="#2057"/><directedEdge orientation="+" x:href="#2058" r:neighbour="323"/><directedEdge orientation="+" x:href="#2059"/></Face></r:road>
<r:road g:id="142"><Face><directedEdge orientation="-" x:href="#933" r:neighbour="33"/><directedEdge orientation="+" x:href="#2062"/><directedEdge orientation="+" x:href="#2063" r:neighbour="324"/><directedEdge orientation="+" x:href="#2064"/></Face></r:road>
<r:road g:id="143"><Face><directedEdge orientation="-" x:href="#956" r:neighbour="35"/><directedEdge orientation="+" x:href="#2067"/><directedEdge orientation="+" x:href="#2068" r:neighbour="325"/><directedEdge orientation="+" x:href="#2069"/></Face></r:road>
<r:road g:id="144"><Face><directedEdge orientation="-" x:href="#1008" r:neighbour="39"/><directedEdge orientation="+" x:href="#2072"/><directedEdge orientation="+" x:href="#2073" r:neighbour="326"/><directedEdge orientation="+" x:href="#2074"/></Face></r:road>
<r:road g:id="145"><Face><directedEdge orientation="-" x:href="#1006" r:neighbour="39"/><directedEdge orientation="+" x:href="#2077"/><directedEdge orientation="+" x:href="#2078" r:neighbour="327"/><directedEdge orientation="+" x:href="#2079"/></Face></r:road>
<r:road g:id="146"><Face><directedEdge orientation="-" x:href="#980" r:neighbour="37"/><directedEdge orientation="+" x:href="#2082"/><directedEdge orientation="+" x:href="#2083" r:neighbour="328"/><directedEdge orientation="+" x:href="#2084"/></Face></r:road>
<r:road g:id="147"><Face><directedEdge orientation="-" x:href="#945" r:neighbour="34"/><directedEdge orientation="+" x:href="#2087"/><directedEdge orientation="+" x:href="#2088" r:neighbour="329"/><directedEdge orientation="+" x:href="#2089"/></Face></r:road>
<r:road g:id="148"><Face><directedEdge orientation="-" x:href="#993" r:neighbour="38"/><directedEdge orientation="+" x:href="#2092"/><directedEdge orientation="+" x:href="#2093" r:neighbour="330"/><directedEdge orientation="+" x:href="#2094"/></Face></r:road>
<r:road g:id="149"><Face><directedEdge orientation="-" x:href="#929" r:neighbour="33"/><directedEdge orientation="+" x:href="#2097"/><directedEdge orientation="+" x:href="#2098" r:neighbour="331"/><directedEdge orientation="+" x:href="#2099"/></Face></r:road>
<r:road g:id="150"><Face><directedEdge orientation="-" x:href="#978" r:neighbour="37"/><directedEdge orientation="+" x:href="#2102"/><directedEdge orientation="+" x:href="#2103" r:neighbour="332"/><directedEdge orientation="+" x:href="#2104"/></Face></r:road>
<r:road g:id="151"><Face><directedEdge orientation="-" x:href="#1047" r:neighbour="42"/><directedEdge orientation="+" x:href="#2107"/><directedEdge orientation="+" x:href="#2108" r:neighbour="333"/><directedEdge orientation="+" x:href="#2109"/></Face></r:road>
<r:road g:id="152"><Face><directedEdge orientation="-" x:href="#1003" r:neighbour="39"/><directedEdge orientation="+" x:href="#2112"/><directedEdge orientation="+" x:href="#2113" r:neighbour="334"/><directedEdge orientation="+" x:href="#2114"/></Face></r:road>
<r:road g:id="153"><Face><directedEdge orientation="-" x:href="#1027" r:neighbour="40"/><directedEdge orientation="+" x:href="#2117"/><directedEdge orientation="+" x:href="#2118" r:neighbour="335"/><directedEdge orientation="+" x:href="#2119"/></Face></r:road>
<r:road g:id="154"><Face><directedEdge orientation="-" x:href="#974" r:neighbour="37"/><directedEdge orientation="+" x:href="#2122"/><directedEdge orientation="+" x:href="#2123" r:neighbour="336"/><directedEdge orientation="+" x:href="#2124"/></Face></r:road>
<r:road g:id="155"><Face><directedEdge orientation="-" x:href="#1036" r:neighbour="41"/><directedEdge orientation="+" x:href="#2127"/><directedEdge orientation="+" x:href="#2128" r:neighbour="337"/><directedEdge orientation="+" x:href="#2129"/></Face></r:road>
<r:road g:id="156"><Face><directedEdge orientation="-" x:href="#990" r:neighbour="38"/><directedEdge orientation="+" x:href="#2132"/><directedEdge orientation="+" x:href="#2133" r:neighbour="338"/><directedEdge orientation="+" x:href="#2134"/></Face></r:road>
<r:road g:id="157"><Face><directedEdge orientation="-" x:href="#1065" r:neighbour="44"/><directedEdge orientation="+" x:href="#2137"/><directedEdge orientation="+" x:href="#2138" r:neighbour="339"/><directedEdge orientation="+" x:href="#2139"/></Face></r:road>
<r:road g:id="158"><Face><directedEdge orientation="-" x:href="#1067" r:neighbour="44"/><directedEdge orientation="+" x:href="#2142"/><directedEdge orientation="+" x:href="#2143" r:neighbour="340"/><directedEdge orientation="+" x:href="#2144"/></Face></r:road>
<r:road g:id="159"><Face><directedEdge orientation="-" x:href="#1044" r:neighbour="42"/><directedEdge orientation="+" x:href="#2147"/><directedEdge orientation="+" x:href="#2148" r:neighbour="341"/><directedEdge orientation="+" x:href="#2149"/></Face></r:road>
<r:road g:id="160"><Face><directedEdge orientation="-" x:href="#1023" r:neighbour="40"/><directedEdge orientation="+" x:href="#2152"/><directedEdge orientation="+" x:href="#2153" r:neighbour="342"/><directedEdge orientation="+" x:href="#2154"/></Face></r:road>
<r:road g:id="161"><Face><directedEdge orientation="-" x:href="#1021" r:neighbour="40"/><directedEdge orientation="+" x:href="#2157"/><directedEdge orientation="+" x:href="#2158" r:neighbour="343"/><directedEdge orientation="+" x:href="#2159"/></Face></r:road>
<r:road g:id="162"><Face><directedEdge orientation="-" x:href="#1096" r:neighbour="47"/><directedEdge orientation="+" x:href="#2162"/><directedEdge orientation="+" x:href="#2163" r:neighbour="344"/><directedEdge orientation="+" x:href="#2164"/></Face></r:road>
<r:road g:id="163"><Face><directedEdge orientation="-" x:href="#1103" r:neighbour="48"/><directedEdge orientation="+" x:href="#2167"/><directedEdge orientation="+" x:href="#2168" r:neighbour="345"/><directedEdge orientation="+" x:href="#2169"/></Face></r:road>
<r:road g:id="164"><Face><directedEdge orientation="-" x:href="#1079" r:neighbour="45"/><directedEdge orientation="+" x:href="#2172"/><directedEdge orientation="+" x:href="#2173" r:neighbour="346"/><directedEdge orientation="+" x:href="#2174"/></Face></r:road>
<r:road g:id="165"><Face><directedEdge orientation="-" x:href="#1115" r:neighbour="50"/><directedEdge orientation="+" x:href="#2177"/><directedEdge orientation="+" x:href="#2178" r:neighbour="347"/><directedEdge orientation="+" x:href="#2179"/></Face></r:road>
<r:road g:id="166"><Face><directedEdge orientation="-" x:href="#913" r:neighbour="31"/><directedEdge orientation="+" x:href="#2182"/><directedEdge orientation="+" x:href="#2183" r:neighbour="348"/><directedEdge orientation="+" x:href="#2184"/></Face></r:road>
<r:road g:id="167"><Face><directedEdge orientation="-" x:href="#1132" r:neighbour="53"/><directedEdge orientation="+" x:href="#2187"/><directedEdge orientation="+" x:href="#2188" r:neighbour="349"/><directedEdge orientation="+" x:href="#2189"/></Face></r:road>
<r:road g:id="168"><Face><directedEdge orientation="-" x:href="#1147" r:neighbour="54"/><directedEdge orientation="+" x:href="#2192"/><directedEdge orientation="+" x:href="#2193" r:neighbour="350"/><directedEdge orientation="+" x:href="#2194"/></Face></r:road>
<r:road g:id="169"><Face><directedEdge orientation="-" x:href="#1165" r:neighbour="56"/><directedEdge orientation="+" x:href="#2197"/><directedEdge orientation="+" x:href="#2198" r:neighbour="351"/><directedEdge orientation="+" x:href="#2199"/></Face></r:road>
<r:road g:id="170"><Face><directedEdge orientation="-" x:href="#1167" r:neighbour="56"/><directedEdge orientation="+" x:href="#2202"/><directedEdge orientation="+" x:href="#2203" r:neighbour="352"/><directedEdge orientation="+" x:href="#2204"/></Face></r:road>
<r:road g:id="171"><Face><directedEdge orientation="-" x:href="#1153" r:neighbour="55"/><directedEdge orientation="+" x:href="#2207"/><directedEdge orientation="+" x:href="#2208" r:neighbour="353"/><directedEdge orientation="+" x:href="#2209"/></Face></r:road>
<r:road g:id="172"><Face><directedEdge orientation="-" x:href="#1144" r:neighbour="54"/><directedEdge orientation="+" x:href="#2212"/><directedEdge orientation="+" x:href="#2213" r:neighbour="354"/><directedEdge orientation="+" x:href="#2214"/></Face></r:road>
<r:road g:id="173"><Face><directedEdge orientation="-" x:href="#1199" r:neighbour="58"/><directedEdge orientation="+" x:href="#2217"/><directedEdge orientation="+" x:href="#2218" r:neighbour="355"/><directedEdge orientation="+" x:href="#2219"/></Face></r:road>
<r:road g:id="174"><Face><directedEdge orientation="-" x:href="#1180" r:neighbour="57"/><directedEdge orientation="+" x:href="#2222"/><directedEdge orientation="+" x:href="#2223" r:neighbour="356"/><directedEdge orientation="+" x:href="#2224"/></Face></r:road>
<r:road g:id="175"><Face><directedEdge orientation="-" x:href="#1197" r:neighbour="58"/><directedEdge orientation="+" x:href="#2227"/><directedEdge orientation="+" x:href="#2228" r:neighbour="357"/><directedEdge orientation="+" x:href="#2229"/></Face></r:road>
<r:road g:id="176"><Face><directedEdge orientation="-" x:href="#1219" r:neighbour="60"/><directedEdge orientation="+" x:href="#2232"/><directedEdge orientation="+" x:href="#2233" r:neighbour="358"/><directedEdge orientation="+" x:href="#2234"/></Face></r:road>
<r:road g:id="177"><Face><directedEdge orientation="-" x:href="#1070" r:neighbour="44"/><directedEdge orientation="+" x:href="#2237"/><directedEdge orientation="+" x:href="#2238" r:neighbour="359"/><directedEdge orientation="+" x:href="#2239"/></Face></r:road>
<r:road g:id="178"><Face><directedEdge orientation="-" x:href="#1232" r:neighbour="61"/><directedEdge orientation="+" x:href="#2242"/><directedEdge orientation="+" x:href="#2243" r:neighbour="360"/><directedEdge orientation="+" x:href="#2244"/></Face></r:road>
<r:road g:id="179"><Face><directedEdge orientation="-" x:href="#1208" r:neighbour="59"/><directedEdge orientation="+" x:href="#2247"/><directedEdge orientation="+" x:href="#2248" r:neighbour="361"/><directedEdge orientation="+" x:href="#2249"/></Face></r:road>
<r:road g:id="180"><Face><directedEdge orientation="-" x:href="#1055" r:neighbour="43"/><directedEdge orientation="+" x:href="#2252"/><directedEdge orientation="+" x:href="#2253" r:neighbour="362"/><directedEdge orientation="+" x:href="#2254"/></Face></r:road>
<r:road g:id="181"><Face><directedEdge orientation="-" x:href="#1194" r:neighbour="58"/><directedEdge orientation="+" x:href="#2257"/><directedEdge orientation="+" x:href="#2258" r:neighbour="363"/><directedEdge orientation="+" x:href="#2259"/></Face></r:road>
<r:road g:id="182"><Face><directedEdge orientation="-" x:href="#1254" r:neighbour="63"/><directedEdge orientation="+" x:href="#2262"/><directedEdge orientation="+" x:href="#2263" r:neighbour="364"/><directedEdge orientation="+" x:href="#2264"/></Face></r:road>
<r:road g:id="183"><Face><directedEdge orientation="-" x:href="#1241" r:neighbour="62"/><directedEdge orientation="+" x:href="#2267"/><directedEdge orientation="+" x:href="#2268" r:neighbour="365"/><directedEdge orientation="+" x:href="#2269"/></Face></r:road>
<r:road g:id="184"><Face><directedEdge orientation="-" x:href="#1229" r:neighbour="61"/><directedEdge orientation="+" x:href="#2272"/><directedEdge orientation="+" x:href="#2273" r:neighbour="366"/><directedEdge orientation="+" x:href="#2274"/></Face></r:road>
<r:road g:id="185"><Face><directedEdge orientation="-" x:href="#1284" r:neighbour="66"/><directedEdge orientation="+" x:href="#2277"/><directedEdge orientation="+" x:href="#2278" r:neighbour="367"/><directedEdge orientation="+" x:href="#2279"/></Face></r:road>
<r:road g:id="186"><Face><directedEdge orientation="-" x:href="#1295" r:neighbour="67"/><directedEdge orientation="+" x:href="#2282"/><directedEdge orientation="+" x:href="#2283" r:neighbour="368"/><directedEdge orientation="+" x:href="#2284"/></Face></r:road>
<r:road g:id="187"><Face><directedEdge orientation="-" x:href="#1269" r:neighbour="64"/><directedEdge orientation="+" x:href="#2287"/><directedEdge orientation="+" x:href="#2288" r:neighbour="369"/><directedEdge orientation="+" x:href="#2289"/></Face></r:road>
<r:road g:id="188"><Face><directedEdge orientation="-" x:href="#1088" r:neighbour="46"/><directedEdge orientation="+" x:href="#2292"/><directedEdge orientation="+" x:href="#2293" r:neighbour="370"/><directedEdge orientation="+" x:href="#2294"/></Face></r:road>
<r:road g:id="189"><Face><directedEdge orientation="-" x:href="#1313" r:neighbour="69"/><directedEdge orientation="+" x:href="#2297"/><directedEdge orientation="+" x:href="#2298" r:neighbour="371"/><directedEdge orientation="+" x:href="#2299"/></Face></r:road>
<r:road g:id="190"><Face><directedEdge orientation="-" x:href="#1292" r:neighbour="67"/><directedEdge orientation="+" x:href="#2302"/><directedEdge orientation="+" x:href="#2303" r:neighbour="372"/><directedEdge orientation="+" x:href="#2304"/></Face></r:road>
<r:road g:id="191"><Face><directedEdge orientation="-" x:href="#1118" r:neighbour="50"/><directedEdge orientation="+" x:href="#2307"/><directedEdge orientation="+" x:href="#2308" r:neighbour="373"/><directedEdge orientation="+" x:href="#2309"/></Face></r:road>
<r:road g:id="192"><Face><directedEdge orientation="-" x:href="#1334" r:neighbour="72"/><directedEdge orientation="+" x:href="#2312"/><directedEdge orientation="+" x:href="#2313" r:neighbour="374"/><directedEdge orientation="+" x:href="#2314"/></Face></r:road>
<r:road g:id="193"><Face><directedEdge orientation="-" x:href="#1135" r:neighbour="53"/><directedEdge orientation="+" x:href="#2317"/><directedEdge orientation="+" x:href="#2318" r:neighbour="375"/><directedEdge orientation="+" x:href="#2319"/></Face></r:road>
<r:road g:id="194"><Face><directedEdge orientation="-" x:href="#1185" r:neighbour="57"/><directedEdge orientation="+" x:href="#2322"/><directedEdge orientation="+" x:href="#2323" r:neighbour="376"/><directedEdge orientation="+" x:href="#2324"/></Face></r:road>
<r:road g:id="195"><Face><directedEdge orientation="-" x:href="#1376" r:neighbour="76"/><directedEdge orientation="+" x:href="#2327"/><directedEdge orientation="+" x:href="#2328" r:neighbour="377"/><directedEdge orientation="+" x:href="#2329"/></Face></r:road>
<r:road g:id="196"><Face><directedEdge orientation="-" x:href="#1363" r:neighbour="75"/><directedEdge orientation="+" x:href="#2332"/><directedEdge orientation="+" x:href="#2333" r:neighbour="378"/><directedEdge orientation="+" x:href="#2334"/></Face></r:road>
<r:road g:id="197"><Face><directedEdge orientation="-" x:href="#1353" r:neighbour="74"/><directedEdge orientation="+" x:href="#2337"/><directedEdge orientation="+" x:href="#2338" r:neighbour="379"/><directedEdge orientation="+" x:href="#2339"/></Face></r:road>
<r:road g:id="198"><Face><directedEdge orientation="-" x:href="#1346" r:neighbour="73"/><directedEdge orientation="+" x:href="#2342"/><directedEdge orientation="+" x:href="#2343" r:neighbour="380"/><directedEdge orientation="+" x:href="#2344"/></Face></r:road>
<r:road g:id="199"><Face><directedEdge orientation="-" x:href="#1170" r:neighbour="56"/><directedEdge orientation="+" x:href="#2347"/><directedEdge orientation="+" x:href="#2348" r:neighbour="381"/><directedEdge orientation="+" x:href="#2349"/></Face></r:road>
<r:road g:id="200"><Face><directedEdge orientation="-" x:href="#1378" r:neighbour="76"/><directedEdge orientation="+" x:href="#2352"/><directedEdge orientation="+" x:href="#2353" r:neighbour="382"/><directedEdge orientation="+" x:href="#2354"/></Face></r:road>
<r:road g:id="201"><Face><directedEdge orientation="-" x:href="#1183" r:neighbour="57"/><directedEdge orientation="+" x:href="#2357"/><directedEdge orientation="+" x:href="#2358" r:neighbour="383"/><directedEdge orientation="+" x:href="#2359"/></Face></r:road>
<r:road g:id="202"><Face><directedEdge orientation="-" x:href="#1388" r:neighbour="77"/><directedEdge orientation="+" x:href="#2362"/><directedEdge orientation="+" x:href="#2363" r:neighbour="384"/><directedEdge orientation="+" x:href="#2364"/></Face></r:road>
<r:road g:id="203"><Face><directedEdge orientation="-" x:href="#1211" r:neighbour="59"/><directedEdge orientation="+" x:href="#2367"/><directedEdge orientation="+" x:href="#2368" r:neighbour="385"/><directedEdge orientation="+" x:href="#2369"/></Face></r:road>
<r:road g:id="204"><Face><directedEdge orientation="-" x:href="#1222" r:neighbour="60"/><directedEdge orientation="+" x:href="#2372"/><directedEdge orientation="+" x:href="#2373" r:neighbour="386"/><directedEdge orientation="+" x:href="#2374"/></Face></r:road>
<r:road g:id="205"><Face><directedEdge orientation="-" x:href="#1408" r:neighbour="79"/><directedEdge orientation="+" x:href="#2377"/><directedEdge orientation="+" x:href="#2378" r:neighbour="387"/><directedEdge orientation="+" x:href="#2379"/></Face></r:road>
<r:road g:id="206"><Face><directedEdge orientation="-" x:href="#1395" r:neighbour="78"/><directedEdge orientation="+" x:href="#2382"/><directedEdge orientation="+" x:href="#2383" r:neighbour="388"/><directedEdge orientation="+" x:href="#2384"/></Face></r:road>
<r:road g:id="207"><Face><directedEdge orientation="-" x:href="#1244" r:neighbour="62"/><directedEdge orientation="+" x:href="#2387"/><directedEdge orientation="+" x:href="#2388" r:neighbour="389"/><directedEdge orientation="+" x:href="#2389"/></Face></r:road>
<r:road g:id="208"><Face><directedEdge orientation="-" x:href="#1405" r:neighbour="79"/><directedEdge orientation="+" x:href="#2392"/><directedEdge orientation="+" x:href="#2393" r:neighbour="390"/><directedEdge orientation="+" x:href="#2394"/></Face></r:road>
<r:road g:id="209"><Face><directedEdge orientation="-" x:href="#1422" r:neighbour="81"/><directedEdge orientation="+" x:href="#2397"/><directedEdge orientation="+" x:href="#2398" r:neighbour="391"/><directedEdge orientation="+" x:href="#2399"/></Face></r:road>
<r:road g:id="210"><Face><directedEdge orientation="-" x:href="#1257" r:neighbour="63"/><directedEdge orientation="+" x:href="#2402"/><directedEdge orientation="+" x:href="#2403" r:neighbour="392"/><directedEdge orientation="+" x:href="#2404"/></Face></r:road>
<r:road g:id="211"><Face><directedEdge orientation="-" x:href="#1439" r:neighbour="82"/><directedEdge orientation="+" x:href="#2407"/><directedEdge orientation="+" x:href="#2408" r:neighbour="393"/><directedEdge orientation="+" x:href="#2409"/></Face></r:road>
<r:road g:id="212"><Face><directedEdge orientation="-" x:href="#1466" r:neighbour="84"/><directedEdge orientation="+" x:href="#2412"/><directedEdge orientation="+" x:href="#2413" r:neighbour="394"/><directedEdge orientation="+" x:href="#2414"/></Face></r:road>
<r:road g:id="213"><Face><directedEdge orientation="-" x:href="#1273" r:neighbour="64"/><directedEdge orientation="+" x:href="#2417"/><directedEdge orientation="+" x:href="#2418" r:neighbour="395"/><directedEdge orientation="+" x:href="#2419"/></Face></r:road>
<r:road g:id="214"><Face><directedEdge orientation="-" x:href="#1303" r:neighbour="68"/><directedEdge orientation="+" x:href="#2422"/><directedEdge orientation="+" x:href="#2423" r:neighbour="396"/><directedEdge orientation="+" x:href="#2424"/></Face></r:road>
<r:road g:id="215"><Face><directedEdge orientation="-" x:href="#1481" r:neighbour="86"/><directedEdge orientation="+" x:href="#2427"/><directedEdge orientation="+" x:href="#2428" r:neighbour="397"/><directedEdge orientation="+" x:href="#2429"/></Face></r:road>
<r:road g:id="216"><Face><directedEdge orientation="-" x:href="#1494" r:neighbour="87"/><directedEdge orientation="+" x:href="#2432"/><directedEdge orientation="+" x:href="#2433" r:neighbour="398"/><directedEdge orientation="+" x:href="#2434"/></Face></r:road>
<r:road g:id="217"><Face><directedEdge orientation="-" x:href="#1318" r:neighbour="69"/><directedEdge orientation="+" x:href="#2437"/><directedEdge orientation="+" x:href="#2438" r:neighbour="399"/><directedEdge orientation="+" x:href="#2439"/></Face></r:road>
<r:road g:id="218"><Face><directedEdge orientation="-" x:href="#1474" r:neighbour="85"/><directedEdge orientation="+" x:href="#2442"/><directedEdge orientation="+" x:href="#2443" r:neighbour="400"/><directedEdge orientation="+" x:href="#2444"/></Face></r:road>
<r:road g:id="219"><Face><directedEdge orientation="-" x:href="#1316" r:neighbour="69"/><directedEdge orientation="+" x:href="#2447"/><directedEdge orientation="+" x:href="#2448" r:neighbour="401"/><directedEdge orientation="+" x:href="#2449"/></Face></r:road>
<r:road g:id="220"><Face><directedEdge orientation="-" x:href="#1524" r:neighbour="91"/><directedEdge orientation="+" x:href="#2452"/><directedEdge orientation="+" x:href="#2453" r:neighbour="402"/><directedEdge orientation="+" x:href="#2454"/></Face></r:road>
<r:road g:id="221"><Face><directedEdge orientation="-" x:href="#1339" r:neighbour="72"/><directedEdge orientation="+" x:href="#2457"/><directedEdge orientation="+" x:href="#2458" r:neighbour="403"/><directedEdge orientation="+" x:href="#2459"/></Face></r:road>
<r:road g:id="222"><Face><directedEdge orientation="-" x:href="#1337" r:neighbour="72"/><directedEdge orientation="+" x:href="#2462"/><directedEdge orientation="+" x:href="#2463" r:neighbour="404"/><directedEdge orientation="+" x:href="#2464"/></Face></r:road>
<r:road g:id="223"><Face><directedEdge orientation="-" x:href="#1491" r:neighbour="87"/><directedEdge orientation="+" x:href="#2467"/><directedEdge orientation="+" x:href="#2468" r:neighbour="405"/><directedEdge orientation="+" x:href="#2469"/></Face></r:road>
<r:road g:id="224"><Face><directedEdge orientation="-" x:href="#1511" r:neighbour="90"/><directedEdge orientation="+" x:href="#2472"/><directedEdge orientation="+" x:href="#2473" r:neighbour="406"/><directedEdge orientation="+" x:href="#2474"/></Face></r:road>
<r:road g:id="225"><Face><directedEdge orientation="-" x:href="#1504" r:neighbour="89"/><directedEdge orientation="+" x:href="#2477"/><directedEdge orientation="+" x:href="#2478" r:neighbour="407"/><directedEdge orientation="+" x:href="#2479"/></Face></r:road>
<r:road g:id="226"><Face><directedEdge orientation="-" x:href="#1546" r:neighbour="94"/><directedEdge orientation="+" x:href="#2482"/><directedEdge orientation="+" x:href="#2483" r:neighbour="408"/><directedEdge orientation="+" x:href="#2484"/></Face></r:road>
<r:road g:id="227"><Face><directedEdge orientation="-" x:href="#1381" r:neighbour="76"/><directedEdge orientation="+" x:href="#2487"/><directedEdge orientation="+" x:href="#2488" r:neighbour="409"/><directedEdge orientation="+" x:href="#2489"/></Face></r:road>
<r:road g:id="228"><Face><directedEdge orientation="-" x:href="#1539" r:neighbour="93"/><directedEdge orientation="+" x:href="#2492"/><directedEdge orientation="+" x:href="#2493" r:neighbour="410"/><directedEdge orientation="+" x:href="#2494"/></Face></r:road>
<r:road g:id="229"><Face><directedEdge orientation="-" x:href="#1530" r:neighbour="92"/><directedEdge orientation="+" x:href="#2497"/><directedEdge orientation="+" x:href="#2498" r:neighbour="411"/><directedEdge orientation="+" x:href="#2499"/></Face></r:road>
<r:road g:id="230"><Face><directedEdge orientation="-" x:href="#1521" r:neighbour="91"/><directedEdge orientation="+" x:href="#2502"/><directedEdge orientation="+" x:href="#2503" r:neighbour="412"/><directedEdge orientation="+" x:href="#2504"/></Face></r:road>
<r:road g:id="231"><Face><directedEdge orientation="-" x:href="#1366" r:neighbour="75"/><directedEdge orientation="+" x:href="#2507"/><directedEdge orientation="+" x:href="#2508" r:neighbour="413"/><directedEdge orientation="+" x:href="#2509"/></Face></r:road>
<r:road g:id="232"><Face><directedEdge orientation="-" x:href="#1560" r:neighbour="96"/><directedEdge orientation="+" x:href="#2512"/><directedEdge orientation="+" x:href="#2513" r:neighbour="414"/><directedEdge orientation="+" x:href="#2514"/></Face></r:road>
<r:road g:id="233"><Face><directedEdge orientation="-" x:href="#1425" r:neighbour="81"/><directedEdge orientation="+" x:href="#2517"/><directedEdge orientation="+" x:href="#2518" r:neighbour="415"/><directedEdge orientation="+" x:href="#2519"/></Face></r:road>
<r:road g:id="234"><Face><directedEdge orientation="-" x:href="#1571" r:neighbour="98"/><directedEdge orientation="+" x:href="#2522"/><directedEdge orientation="+" x:href="#2523" r:neighbour="416"/><directedEdge orientation="+" x:href="#2524"/></Face></r:road>
<r:road g:id="235"><Face><directedEdge orientation="-" x:href="#1427" r:neighbour="81"/><directedEdge orientation="+" x:href="#2527"/><directedEdge orientation="+" x:href="#2528" r:neighbour="417"/><directedEdge orientation="+" x:href="#2529"/></Face></r:road>
<r:road g:id="236"><Face><directedEdge orientation="-" x:href="#1594" r:neighbour="100"/><directedEdge orientation="+" x:href="#2532"/><directedEdge orientation="+" x:href="#2533" r:neighbour="418"/><directedEdge orientation="+" x:href="#2534"/></Face></r:road>
<r:road g:id="237"><Face><directedEdge orientation="-" x:href="#1444" r:neighbour="82"/><directedEdge orientation="+" x:href="#2537"/><directedEdge orientation="+" x:href="#2538" r:neighbour="419"/><directedEdge orientation="+" x:href="#2539"/></Face></r:road>
<r:road g:id="238"><Face><directedEdge orientation="-" x:href="#1442" r:neighbour="82"/><directedEdge orientation="+" x:href="#2542"/><directedEdge orientation="+" x:href="#2543" r:neighbour="420"/><directedEdge orientation="+" x:href="#2544"/></Face></r:road>
<r:road g:id="239"><Face><directedEdge orientation="-" x:href="#1592" r:neighbour="100"/><directedEdge orientation="+" x:href="#2547"/><directedEdge orientation="+" x:href="#2548" r:neighbour="421"/><directedEdge orientation="+" x:href="#2549"/></Face></r:road>
<r:road g:id="240"><Face><directedEdge orientation="-" x:href="#1651" r:neighbour="104"/><directedEdge orientation="+" x:href="#2552"/><directedEdge orientation="+" x:href="#2553" r:neighbour="422"/><directedEdge orientation="+" x:href="#2554"/></Face></r:road>
<r:road g:id="241"><Face><directedEdge orientation="-" x:href="#1611" r:neighbour="101"/><directedEdge orientation="+" x:href="#2557"/><directedEdge orientation="+" x:href="#2558" r:neighbour="423"/><directedEdge orientation="+" x:href="#2559"/></Face></r:road>
<r:road g:id="242"><Face><directedEdge orientation="-" x:href="#1613" r:neighbour="101"/><directedEdge orientation="+" x:href="#2562"/><directedEdge orientation="+" x:href="#2563" r:neighbour="424"/><directedEdge orientation="+" x:href="#2564"/></Face></r:road>
<r:road g:id="243"><Face><directedEdge orientation="-" x:href="#1636" r:neighbour="103"/><directedEdge orientation="+" x:href="#2567"/><directedEdge orientation="+" x:href="#2568" r:neighbour="425"/><directedEdge orientation="+" x:href="#2569"/></Face></r:road>
<r:road g:id="244"><Face><directedEdge orientation="-" x:href="#1458" r:neighbour="83"/><directedEdge orientation="+" x:href="#2572"/><directedEdge orientation="+" x:href="#2573" r:neighbour="426"/><directedEdge orientation="+" x:href="#2574"/></Face></r:road>
<r:road g:id="245"><Face><directedEdge orientation="-" x:href="#1460" r:neighbour="83"/><directedEdge orientation="+" x:href="#2577"/><directedEdge orientation="+" x:href="#2578" r:neighbour="427"/><directedEdge orientation="+" x:href="#2579"/></Face></r:road>
<r:road g:id="246"><Face><directedEdge orientation="-" x:href="#1666" r:neighbour="106"/><directedEdge orientation="+" x:href="#2582"/><directedEdge orientation="+" x:href="#2583" r:neighbour="428"/><directedEdge orientation="+" x:href="#2584"/></Face></r:road>
<r:road g:id="247"><Face><directedEdge orientation="-" x:href="#1646" r:neighbour="104"/><directedEdge orientation="+" x:href="#2587"/><directedEdge orientation="+" x:href="#2588" r:neighbour="429"/><directedEdge orientation="+" x:href="#2589"/></Face></r:road>
<r:road g:id="248"><Face><directedEdge orientation="-" x:href="#1648" r:neighbour="104"/><directedEdge orientation="+" x:href="#2592"/><directedEdge orientation="+" x:href="#2593" r:neighbour="430"/><directedEdge orientation="+" x:href="#2594"/></Face></r:road>
<r:road g:id="249"><Face><directedEdge orientation="-" x:href="#1633" r:neighbour="103"/><directedEdge orientation="+" x:href="#2597"/><directedEdge orientation="+" x:href="#2598" r:neighbour="431"/><directedEdge orientation="+" x:href="#2599"/></Face></r:road>
<r:road g:id="250"><Face><directedEdge orientation="-" x:href="#1673" r:neighbour="107"/><directedEdge orientation="+" x:href="#2602"/><directedEdge orientation="+" x:href="#2603" r:neighbour="432"/><directedEdge orientation="+" x:href="#2604"/></Face></r:road>
<r:road g:id="251"><Face><directedEdge orientation="-" x:href="#1658" r:neighbour="105"/><directedEdge orientation="+" x:href="#2607"/><directedEdge orientation="+" x:href="#2608" r:neighbour="433"/><directedEdge orientation="+" x:href="#2609"/></Face></r:road>
<r:road g:id="252"><Face><directedEdge orientation="-" x:href="#1685" r:neighbour="108"/><directedEdge orientation="+" x:href="#2612"/><directedEdge orientation="+" x:href="#2613" r:neighbour="434"/><directedEdge orientation="+" x:href="#2614"/></Face></r:road>
<r:road g:id="253"><Face><directedEdge orientation="-" x:href="#1687" r:neighbour="108"/><directedEdge orientation="+" x:href="#2617"/><directedEdge orientation="+" x:href="#2618" r:neighbour="435"/><directedEdge orientation="+" x:href="#2619"/></Face></r:road>
<r:road g:id="254"><Face><directedEdge orientation="-" x:href="#1706" r:neighbour="110"/><directedEdge orientation="+" x:href="#2622"/><directedEdge orientation="+" x:href="#2623" r:neighbour="436"/><directedEdge orientation="+" x:href="#2624"/></Face></r:road>
<r:road g:id="255"><Face><directedEdge orientation="-" x:href="#1694" r:neighbour="109"/><directedEdge orientation="+" x:href="#2627"/><directedEdge orientation="+" x:href="#2628" r:neighbour="437"/><directedEdge orientation="+" x:href="#2629"/></Face></r:road>
<r:road g:id="256"><Face><directedEdge orientation="-" x:href="#1732" r:neighbour="112"/><directedEdge orientation="+" x:href="#2632"/><directedEdge orientation="+" x:href="#2633" r:neighbour="438"/><directedEdge orientation="+" x:href="#2634"/></Face></r:road>
<r:road g:id="257"><Face><directedEdge orientation="-" x:href="#1734" r:neighbour="112"/><directedEdge orientation="+" x:href="#2637"/><directedEdge orientation="+" x:href="#2638" r:neighbour="439"/><directedEdge orientation="+" x:href="#2639"/></Face></r:road>
<r:road g:id="258"><Face><directedEdge orientation="-" x:href="#1721" r:neighbour="111"/><directedEdge orientation="+" x:href="#2642"/><directedEdge orientation="+" x:href="#2643" r:neighbour="440"/><directedEdge orientation="+" x:href="#2644"/></Face></r:road>
<r:road g:id="259"><Face><directedEdge orientation="-" x:href="#1719" r:neighbour="111"/><directedEdge orientation="+" x:href="#2647"/><directedEdge orientation="+" x:href="#2648" r:neighbour="441"/><directedEdge orientation="+" x:href="#2649"/></Face></r:road>
<r:road g:id="260"><Face><directedEdge orientation="-" x:href="#1749" r:neighbour="113"/><directedEdge orientation="+" x:href="#2652"/><directedEdge orientation="+" x:href="#2653" r:neighbour="442"/><directedEdge orientation="+" x:href="#2654"/></Face></r:road>
<r:road g:id="261"><Face><directedEdge orientation="-" x:href="#1554" r:neighbour="95"/><directedEdge orientation="+" x:href="#2657"/><directedEdge orientation="+" x:href="#2658" r:neighbour="443"/><directedEdge orientation="+" x:href="#2659"/></Face></r:road>
<r:road g:id="262"><Face><directedEdge orientation="-" x:href="#1761" r:neighbour="114"/><directedEdge orientation="+" x:href="#2662"/><directedEdge orientation="+" x:href="#2663" r:neighbour="444"/><directedEdge orientation="+" x:href="#2664"/></Face></r:road>
<r:road g:id="263"><Face><directedEdge orientation="-" x:href="#1744" r:neighbour="113"/><directedEdge orientation="+" x:href="#2667"/><directedEdge orientation="+" x:href="#2668" r:neighbour="445"/><directedEdge orientation="+" x:href="#2669"/></Face></r:road>
<r:road g:id="264"><Face><directedEdge orientation="-" x:href="#1746" r:neighbour="113"/><directedEdge orientation="+" x:href="#2672"/><directedEdge orientation="+" x:href="#2673" r:neighbour="446"/><directedEdge orientation="+" x:href="#2674"/></Face></r:road>
<r:road g:id="265"><Face><directedEdge orientation="-" x:href="#1776" r:neighbour="115"/><directedEdge orientation="+" x:href="#2677"/><directedEdge orientation="+" x:href="#2678" r:neighbour="447"/><directedEdge orientation="+" x:href="#2679"/></Face></r:road>
<r:road g:id="266"><Face><directedEdge orientation="-" x:href="#1774" r:neighbour="115"/><directedEdge orientation="+" x:href="#2682"/><directedEdge orientation="+" x:href="#2683" r:neighbour="448"/><directedEdge orientation="+" x:href="#2684"/></Face></r:road>
<r:road g:id="267"><Face><directedEdge orientation="-" x:href="#1758" r:neighbour="114"/><directedEdge orientation="+" x:href="#2687"/><directedEdge orientation="+" x:href="#2688" r:neighbour="449"/><directedEdge orientation="+" x:href="#2689"/></Face></r:road>
<r:road g:id="268"><Face><directedEdge orientation="-" x:href="#1580" r:neighbour="99"/><directedEdge orientation="+" x:href="#2692"/><directedEdge orientation="+" x:href="#2693" r:neighbour="450"/><directedEdge orientation="+" x:href="#2694"/></Face></r:road>
<r:road g:id="269"><Face><directedEdge orientation="-" x:href="#1597" r:neighbour="100"/><directedEdge orientation="+" x:href="#2697"/><directedEdge orientation="+" x:href="#2698" r:neighbour="451"/><directedEdge orientation="+" x:href="#2699"/></Face></r:road>
<r:road g:id="270"><Face><directedEdge orientation="-" x:href="#1783" r:neighbour="116"/><directedEdge orientation="+" x:href="#2702"/><directedEdge orientation="+" x:href="#2703" r:neighbour="452"/><directedEdge orientation="+" x:href="#2704"/></Face></r:road>
<r:road g:id="271"><Face><directedEdge orientation="-" x:href="#1771" r:neighbour="115"/><directedEdge orientation="+" x:href="#2707"/><directedEdge orientation="+" x:href="#2708" r:neighbour="453"/><directedEdge orientation="+" x:href="#2709"/></Face></r:road>
<r:road g:id="272"><Face><directedEdge orientation="-" x:href="#1794" r:neighbour="117"/><directedEdge orientation="+" x:href="#2712"/><directedEdge orientation="+" x:href="#2713" r:neighbour="454"/><directedEdge orientation="+" x:href="#2714"/></Face></r:road>
<r:road g:id="273"><Face><directedEdge orientation="-" x:href="#1831" r:neighbour="119"/><directedEdge orientation="+" x:href="#2717"/><directedEdge orientation="+" x:href="#2718" r:neighbour="455"/><directedEdge orientation="+" x:href="#2719"/></Face></r:road>
<r:road g:id="274"><Face><directedEdge orientation="-" x:href="#1814" r:neighbour="118"/><directedEdge orientation="+" x:href="#2722"/><directedEdge orientation="+" x:href="#2723" r:neighbour="456"/><directedEdge orientation="+" x:href="#2724"/></Face></r:road>
<r:road g:id="275"><Face><directedEdge orientation="-" x:href="#1624" r:neighbour="102"/><directedEdge orientation="+" x:href="#2727"/><directedEdge orientation="+" x:href="#2728" r:neighbour="457"/><directedEdge orientation="+" x:href="#2729"/></Face></r:road>
<r:road g:id="276"><Face><directedEdge orientation="-" x:href="#1617" r:neighbour="101"/><directedEdge orientation="+" x:href="#2732"/><directedEdge orientation="+" x:href="#2733" r:neighbour="458"/><directedEdge orientation="+" x:href="#2734"/></Face></r:road>
<r:road g:id="277"><Face><directedEdge orientation="-" x:href="#1833" r:neighbour="119"/><directedEdge orientation="+" x:href="#2737"/><directedEdge orientation="+" x:href="#2738" r:neighbour="459"/><directedEdge orientation="+" x:href="#2739"/></Face></r:road>
<r:road g:id="278"><Face><directedEdge orientation="-" x:href="#1826" r:neighbour="119"/><directedEdge orientation="+" x:href="#2742"/><directedEdge orientation="+" x:href="#2743" r:neighbour="460"/><directedEdge orientation="+" x:href="#2744"/></Face></r:road>
<r:road g:id="279"><Face><directedEdge orientation="-" x:href="#1828" r:neighbour="119"/><directedEdge orientation="+" x:href="#2747"/><directedEdge orientation="+" x:href="#2748" r:neighbour="461"/><directedEdge orientation="+" x:href="#2749"/></Face></r:road>
<r:road g:id="280"><Face><directedEdge orientation="-" x:href="#1842" r:neighbour="120"/><directedEdge orientation="+" x:href="#2752"/><directedEdge orientation="+" x:href="#2753" r:neighbour="462"/><directedEdge orientation="+" x:href="#2754"/></Face></r:road>
<r:road g:id="281"><Face><directedEdge orientation="-" x:href="#1859" r:neighbour="121"/><directedEdge orientation="+" x:href="#2757"/><directedEdge orientation="+" x:href="#2758" r:neighbour="463"/><directedEdge orientation="+" x:href="#2759"/></Face></r:road>
<r:road g:id="282"><Face><directedEdge orientation="-" x:href="#1809" r:neighbour="118"/><directedEdge orientation="+" x:href="#2762"/><directedEdge orientation="+" x:href="#2763" r:neighbour="464"/><directedEdge orientation="+" x:href="#2764"/></Face></r:road>
<r:road g:id="283"><Face><directedEdge orientation="-" x:href="#1811" r:neighbour="118"/><directedEdge orientation="+" x:href="#2767"/><directedEdge orientation="+" x:href="#2768" r:neighbour="465"/><directedEdge orientation="+" x:href="#2769"/></Face></r:road>
<r:road g:id="284"><Face><directedEdge orientation="-" x:href="#1857" r:neighbour="121"/><directedEdge orientation="+" x:href="#2772"/><directedEdge orientation="+" x:href="#2773" r:neighbour="466"/><directedEdge orientation="+" x:href="#2774"/></Face></r:road>
<r:road g:id="285"><Face><directedEdge orientation="-" x:href="#1887" r:neighbour="123"/><directedEdge orientation="+" x:href="#2777"/><directedEdge orientation="+" x:href="#2778" r:neighbour="467"/><directedEdge orientation="+" x:href="#2779"/></Face></r:road>
<r:road g:id="286"><Face><directedEdge orientation="-" x:href="#1876" r:neighbour="122"/><directedEdge orientation="+" x:href="#2782"/><directedEdge orientation="+" x:href="#2783" r:neighbour="468"/><directedEdge orientation="+" x:href="#2784"/></Face></r:road>
<r:road g:id="287"><Face><directedEdge orientation="-" x:href="#1676" r:neighbour="107"/><directedEdge orientation="+" x:href="#2787"/><directedEdge orientation="+" x:href="#2788" r:neighbour="469"/><directedEdge orientation="+" x:href="#2789"/></Face></r:road>
<r:road g:id="288"><Face><directedEdge orientation="-" x:href="#1873" r:neighbour="122"/><directedEdge orientation="+" x:href="#2792"/><directedEdge orientation="+" x:href="#2793" r:neighbour="470"/><directedEdge orientation="+" x:href="#2794"/></Face></r:road>
<r:road g:id="289"><Face><directedEdge orientation="-" x:href="#1896" r:neighbour="124"/><directedEdge orientation="+" x:href="#2797"/><directedEdge orientation="+" x:href="#2798" r:neighbour="471"/><directedEdge orientation="+" x:href="#2799"/></Face></r:road>
<r:road g:id="290"><Face><directedEdge orientation="-" x:href="#1898" r:neighbour="124"/><directedEdge orientation="+" x:href="#2802"/><directedEdge orientation="+" x:href="#2803" r:neighbour="472"/><directedEdge orientation="+" x:href="#2804"/></Face></r:road>
<r:road g:id="291"><Face><directedEdge orientation="-" x:href="#1884" r:neighbour="123"/><directedEdge orientation="+" x:href="#2807"/><directedEdge orientation="+" x:href="#2808" r:neighbour="473"/><directedEdge orientation="+" x:href="#2809"/></Face></r:road>
<r:road g:id="292"><Face><directedEdge orientation="-" x:href="#1709" r:neighbour="110"/><directedEdge orientation="+" x:href="#2812"/><directedEdge orientation="+" x:href="#2813" r:neighbour="474"/><directedEdge orientation="+" x:href="#2814"/></Face></r:road>
<r:road g:id="293"><Face><directedEdge orientation="-" x:href="#1908" r:neighbour="125"/><directedEdge orientation="+" x:href="#2817"/><directedEdge orientation="+" x:href="#2818" r:neighbour="475"/><directedEdge orientation="+" x:href="#2819"/></Face></r:road>
<r:road g:id="294"><Face><directedEdge orientation="-" x:href="#1711" r:neighbour="110"/><directedEdge orientation="+" x:href="#2822"/><directedEdge orientation="+" x:href="#2823" r:neighbour="476"/><directedEdge orientation="+" x:href="#2824"/></Face></r:road>
<r:road g:id="295"><Face><directedEdge orientation="-" x:href="#1936" r:neighbour="127"/><directedEdge orientation="+" x:href="#2827"/><directedEdge orientation="+" x:href="#2828" r:neighbour="477"/><directedEdge orientation="+" x:href="#2829"/></Face></r:road>
<r:road g:id="296"><Face><directedEdge orientation="-" x:href="#1917" r:neighbour="126"/><directedEdge orientation="+" x:href="#2832"/><directedEdge orientation="+" x:href="#2833" r:neighbour="478"/><directedEdge orientation="+" x:href="#2834"/></Face></r:road>
<r:road g:id="297"><Face><directedEdge orientation="-" x:href="#1942" r:neighbour="128"/><directedEdge orientation="+" x:href="#2837"/><directedEdge orientation="+" x:href="#2838" r:neighbour="479"/><directedEdge orientation="+" x:href="#2839"/></Face></r:road>
<r:road g:id="298"><Face><directedEdge orientation="-" x:href="#1952" r:neighbour="129"/><directedEdge orientation="+" x:href="#2842"/><directedEdge orientation="+" x:href="#2843" r:neighbour="480"/><directedEdge orientation="+" x:href="#2844"/></Face></r:road>
<r:road g:id="299"><Face><directedEdge orientation="-" x:href="#1993" r:neighbour="132"/><directedEdge orientation="+" x:href="#2847"/><directedEdge orientation="+" x:href="#2848" r:neighbour="481"/><directedEdge orientation="+" x:href="#2849"/></Face></r:road>
<r:road g:id="300"><Face><directedEdge orientation="-" x:href="#1933" r:neighbour="127"/><directedEdge orientation="+" x:href="#2852"/><directedEdge orientation="+" x:href="#2853" r:neighbour="482"/><directedEdge orientation="+" x:href="#2854"/></Face></r:road>
<r:road g:id="301"><Face><directedEdge orientation="-" x:href="#1976" r:neighbour="131"/><directedEdge orientation="+" x:href="#2857"/><directedEdge orientation="+" x:href="#2858" r:neighbour="483"/><directedEdge orientation="+" x:href="#2859"/></Face></r:road>
<r:road g:id="302"><Face><directedEdge orientation="-" x:href="#1978" r:neighbour="131"/><directedEdge orientation="+" x:href="#2862"/><directedEdge orientation="+" x:href="#2863" r:neighbour="484"/><directedEdge orientation="+" x:href="#2864"/></Face></r:road>
<r:road g:id="303"><Face><directedEdge orientation="-" x:href="#1931" r:neighbour="127"/><directedEdge orientation="+" x:href="#2867"/><directedEdge orientation="+" x:href="#2868" r:neighbour="485"/><directedEdge orientation="+" x:href="#2869"/></Face></r:road>
<r:road g:id="304"><Face><directedEdge orientation="-" x:href="#1991" r:neighbour="132"/><directedEdge orientation="+" x:href="#2872"/><directedEdge orientation="+" x:href="#2873" r:neighbour="486"/><directedEdge orientation="+" x:href="#2874"/></Face></r:road>
<r:road g:id="305"><Face><directedEdge orientation="-" x:href="#1973" r:neighbour="131"/><directedEdge orientation="+" x:href="#2877"/><directedEdge orientation="+" x:href="#2878" r:neighbour="487"/><directedEdge orientation="+" x:href="#2879"/></Face></r:road>
<r:road g:id="306"><Face><directedEdge orientation="-" x:href="#1797" r:neighbour="117"/><directedEdge orientation="+" x:href="#2882"/><directedEdge orientation="+" x:href="#2883" r:neighbour="488"/><directedEdge orientation="+" x:href="#2884"/></Face></r:road>
<r:road g:id="307"><Face><directedEdge orientation="-" x:href="#1988" r:neighbour="132"/><directedEdge orientation="+" x:href="#2887"/><directedEdge orientation="+" x:href="#2888" r:neighbour="489"/><directedEdge orientation="+" x:href="#2889"/></Face></r:road>
<r:road g:id="308"><Face><directedEdge orientation="-" x:href="#1864" r:neighbour="121"/><directedEdge orientation="+" x:href="#2892"/><directedEdge orientation="+" x:href="#2893" r:neighbour="490"/><directedEdge orientation="+" x:href="#2894"/></Face></r:road>
<r:road g:id="309"><Face><directedEdge orientation="-" x:href="#1862" r:neighbour="121"/><directedEdge orientation="+" x:href="#2897"/><directedEdge orientation="+" x:href="#2898" r:neighbour="491"/><directedEdge orientation="+" x:href="#2899"/></Face></r:road>
<r:road g:id="310"><Face><directedEdge orientation="-" x:href="#2010" r:neighbour="134"/><directedEdge orientation="+" x:href="#2902"/><directedEdge orientation="+" x:href="#2903" r:neighbour="492"/><directedEdge orientation="+" x:href="#2904"/></Face></r:road>
<r:road g:id="311"><Face><directedEdge orientation="-" x:href="#1845" r:neighbour="120"/><directedEdge orientation="+" x:href="#2907"/><directedEdge orientation="+" x:href="#2908" r:neighbour="493"/><directedEdge orientation="+" x:href="#2909"/></Face></r:road>
<r:road g:id="312"><Face><directedEdge orientation="-" x:href="#2007" r:neighbour="134"/><directedEdge orientation="+" x:href="#2912"/><directedEdge orientation="+" x:href="#2913" r:neighbour="494"/><directedEdge orientation="+" x:href="#2914"/></Face></r:road>
<r:road g:id="313"><Face><directedEdge orientation="-" x:href="#1901" r:neighbour="124"/><directedEdge orientation="+" x:href="#2917"/><directedEdge orientation="+" x:href="#2918" r:neighbour="495"/><directedEdge orientation="+" x:href="#2919"/></Face></r:road>
<r:road g:id="314"><Face><directedEdge orientation="-" x:href="#1920" r:neighbour="126"/><directedEdge orientation="+" x:href="#2922"/><directedEdge orientation="+" x:href="#2923" r:neighbour="496"/><directedEdge orientation="+" x:href="#2924"/></Face></r:road>
<r:road g:id="315"><Face><directedEdge orientation="-" x:href="#2018" r:neighbour="135"/><directedEdge orientation="+" x:href="#2927"/><directedEdge orientation="+" x:href="#2928" r:neighbour="497"/><directedEdge orientation="+" x:href="#2929"/></Face></r:road>
<r:road g:id="316"><Face><directedEdge orientation="-" x:href="#1955" r:neighbour="129"/><directedEdge orientation="+" x:href="#2932"/><directedEdge orientation="+" x:href="#2933" r:neighbour="498"/><directedEdge orientation="+" x:href="#2934"/></Face></r:road>
<r:road g:id="317"><Face><directedEdge orientation="-" x:href="#1962" r:neighbour="130"/><directedEdge orientation="+" x:href="#2937"/><directedEdge orientation="+" x:href="#2938" r:neighbour="499"/><directedEdge orientation="+" x:href="#2939"/></Face></r:road>
<r:road g:id="318"><Face><directedEdge orientation="-" x:href="#2036" r:neighbour="137"/><directedEdge orientation="+" x:href="#2942"/><directedEdge orientation="+" x:href="#2943" r:neighbour="500"/><directedEdge orientation="+" x:href="#2944"/></Face></r:road>
<r:road g:id="319"><Face><directedEdge orientation="-" x:href="#2027" r:neighbour="136"/><directedEdge orientation="+" x:href="#2947"/><directedEdge orientation="+" x:href="#2948" r:neighbour="501"/><directedEdge orientation="+" x:href="#2949"/></Face></r:road>
</r:roadlist>
</r:map>
